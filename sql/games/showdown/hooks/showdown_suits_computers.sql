-- They can draw only the things that they know.
CREATE FUNCTION showdown_suits_computers(room bigint, settings jsonb) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT settings ->> 'prompts' = 'list' AND (settings ->> 'own_words' = 'off' OR word_count = 0) FROM rooms WHERE id = room
$$;
