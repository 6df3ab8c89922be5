-- They cannot draw, or guess, from the host's own list.
CREATE FUNCTION sketch_suits_computers(room bigint, settings jsonb) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN settings ->> 'words_from' = 'drawer' OR settings ->> 'own_words' = 'off'
        OR (SELECT word_count FROM rooms WHERE id = room) = 0;
END
$$;
