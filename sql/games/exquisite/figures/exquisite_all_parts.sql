-- The parts of every game in a room, each with the sheet that it was dealt. Of earlier games, only the summaries know.
CREATE FUNCTION exquisite_all_parts(room bigint)
RETURNS TABLE (first_step integer, figure integer, part integer, artist integer, sheet integer)
LANGUAGE sql STABLE AS $$
    SELECT first_step, figure, part, artist_id, held.sheet_id FROM exquisite_parts AS held JOIN games USING (room_id)
    WHERE room_id = room
    UNION
    SELECT
        (SELECT max(first_step) FROM exquisite_figures WHERE room_id = room AND first_step < summaries.step),
        (shown ->> 'figure')::integer,
        place::integer,
        (credit ->> 'artist')::integer,
        coalesce(credit ->> 'sheet', credit ->> 'replaces')::integer
    FROM summaries,
        jsonb_array_elements(game -> 'figures') AS shown,
        jsonb_array_elements(shown -> 'parts') WITH ORDINALITY AS parts (credit, place)
    WHERE room_id = room AND kind = 'exquisite'
$$;
