CREATE FUNCTION showdown_pick(game games, seat integer, wanted integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    offered integer[] := (
        SELECT showdown_offered(game.phase, pieces) FROM showdown_ballots WHERE (room_id, seat_id) = (room, seat)
    );
BEGIN
    IF array_position(offered, wanted) IS NULL THEN
        PERFORM refuse('not_offered', 'That is not one of your choices.');
    END IF;
    UPDATE showdown_ballots SET pieces = pieces[cardinality(offered) + 1:], picked = wanted
    WHERE (room_id, seat_id) = (room, seat);
    IF game.phase = 'judging' THEN
        UPDATE showdown_entries SET seen = seen + 1, won = won + 1 WHERE (room_id, piece) = (room, wanted);
        UPDATE showdown_entries SET seen = seen + 1 WHERE (room_id, piece) = (room, (array_remove(offered, wanted))[1]);
    END IF;
END
$$;
