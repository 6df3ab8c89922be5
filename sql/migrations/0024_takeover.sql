-- Every worker that serves these tables has the same migrations, so none says what it can do.
ALTER TABLE workers DROP COLUMN abilities;

-- Sketch waits for a drawer who has dropped out as every game waits for a player.
WITH waits AS (DELETE FROM timers WHERE name = 'drawer_away' RETURNING room_id, due_at)
UPDATE game_players SET awaited_until = waits.due_at
FROM waits
WHERE game_players.room_id = waits.room_id
    AND seat_id = (SELECT drawer_id FROM sketch_rounds WHERE room_id = waits.room_id ORDER BY number DESC LIMIT 1);

-- Every game of Sketch has every setting.
CREATE TEMPORARY TABLE sketch_defaults ON COMMIT DROP AS SELECT '{
    "level": "mixed", "theme": "all", "length": "turns", "rounds": 10, "minutes": 15, "sides": "solo", "teams": 2,
    "lineup": [], "misspellings": false
}'::jsonb AS defaults;
UPDATE games SET settings = defaults || settings FROM sketch_defaults WHERE kind = 'sketch';
UPDATE summaries SET game = jsonb_set(game, '{settings}', defaults || (game -> 'settings'))
FROM sketch_defaults
WHERE kind = 'sketch';

-- Every sheet knows what it was given.
UPDATE sheets SET bytes_given = bytes_left + (
    SELECT coalesce(sum(length(chunk)), 0) FROM ink WHERE ink.room_id = sheets.room_id AND sheet_id = sheets.id
)
WHERE bytes_given IS NULL;
ALTER TABLE sheets ALTER COLUMN bytes_given SET NOT NULL;

-- A sheet is paused only while its game is.
UPDATE sheets SET paused = false
WHERE paused AND NOT EXISTS (SELECT FROM games WHERE games.room_id = sheets.room_id AND paused_at IS NOT NULL);

-- A room is listed only with a topic that has passed the filter.
UPDATE rooms SET listed = false WHERE listed AND topic IS DISTINCT FROM passed_topic;
ALTER TABLE rooms DROP COLUMN passed_topic;

-- The least count at which another socket took the pen. A crash may have lost what followed, and that socket may have
-- drawn something else in its place.
ALTER TABLE sheets ADD COLUMN resumed_at integer;
