-- A random circle, in which each player writes for the next.
CREATE FUNCTION who_am_i_start(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    circle integer[] := ARRAY(SELECT id FROM players(game.room_id) ORDER BY dice(), id);
BEGIN
    INSERT INTO who_am_i_notes (room_id, seat_id, position, writer_id)
    SELECT game.room_id, circle[place], place, coalesce(circle[place - 1], circle[cardinality(circle)])
    FROM generate_subscripts(circle, 1) AS place;
    PERFORM enter_phase(game.room_id, 'assigning', 90);
END
$$;
