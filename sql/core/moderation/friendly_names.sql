-- The English ones stand in for a language that has none.
CREATE FUNCTION friendly_names(room_language text) RETURNS SETOF text
LANGUAGE sql STABLE AS $$
    SELECT name FROM built_in_names
    WHERE language = coalesce((SELECT language FROM built_in_names WHERE language = room_language LIMIT 1), 'en')
$$;
