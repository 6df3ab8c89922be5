-- Everyone begins a figure, and figures move one place round the circle at each phase.
CREATE FUNCTION exquisite_start(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    circle integer[] := ARRAY(SELECT id FROM players(game.room_id) ORDER BY id);
BEGIN
    INSERT INTO exquisite_parts (room_id, figure, part, artist_id)
    SELECT game.room_id, (place + part - 2) % cardinality(circle) + 1, part, circle[place]
    FROM generate_subscripts(circle, 1) AS place, generate_series(1, 3) AS part;
    PERFORM exquisite_begin_part(game, 1);
END
$$;
