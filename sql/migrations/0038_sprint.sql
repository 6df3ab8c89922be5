-- Every game of Sketch has every setting.
UPDATE games SET settings = settings || '{"sprint": false}' WHERE kind = 'sketch';
UPDATE summaries SET game = jsonb_set(game, '{settings, sprint}', 'false') WHERE kind = 'sketch';
