-- Gives a sheet for each part that has none.
CREATE FUNCTION exquisite_give_out(game games, this_part integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
BEGIN
    PERFORM give_tasks(
        room, array_agg(artist_id ORDER BY figure), 'draw', array_agg(figure ORDER BY figure), wide => 700, high => 400
    )
    FROM exquisite_parts
    WHERE room_id = room AND part = this_part AND piece IS NULL
    HAVING count(*) > 0;
    UPDATE exquisite_parts SET piece = (SELECT piece FROM tasks WHERE room_id = room AND seat_id = artist_id)
    WHERE room_id = room AND part = this_part AND piece IS NULL;
    UPDATE pieces SET place = this_part WHERE room_id = room AND id = ANY (ARRAY(SELECT piece FROM tasks WHERE room_id = room));
END
$$;
