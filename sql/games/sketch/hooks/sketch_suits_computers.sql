-- They cannot draw, or guess, from the host's own list.
CREATE FUNCTION sketch_suits_computers(room bigint, settings jsonb) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT settings ->> 'words_from' = 'drawer' OR settings ->> 'own_words' = 'off' OR word_count = 0
    FROM rooms
    WHERE id = room
$$;
