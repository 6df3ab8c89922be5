-- Places go in order of guessing. The first wins the game, by its only point.
CREATE FUNCTION who_am_i_award(game games, guesser integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    next_place integer := (SELECT count(place) + 1 FROM who_am_i_notes WHERE room_id = game.room_id);
BEGIN
    UPDATE who_am_i_notes SET place = next_place WHERE room_id = game.room_id AND seat_id = guesser;
    IF next_place = 1 THEN
        PERFORM add_score(game.room_id, guesser, 1);
    END IF;
    PERFORM announce_seat(seats, 'found_out', '{{name}} found out who they are!')
    FROM seats
    WHERE room_id = game.room_id AND id = guesser;
END
$$;
