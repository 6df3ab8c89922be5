-- It counts as here at once, so a game can start while the host's browser is still fetching it.
CREATE FUNCTION add_computer(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    seat seats;
BEGIN
    IF free_seats(room, 'player') = 0 THEN
        PERFORM refuse('no_seat_for_computer', 'There is no seat free for a computer player.');
    END IF;
    -- No token has this hash: the host asks for one.
    seat := add_seat(room, computer_name(room), 'player', uuid_send(gen_random_uuid()));
    UPDATE seats SET
        computer = true, status = 'connected', present_since = game_now(), due_at = seconds_from_now(30),
        -- Every seventh face has aerials.
        face = 4 + 7 * (id % 5)
    WHERE room_id = room AND id = seat.id;
    PERFORM announce_seat(seat, 'joined', '{{name}} joined.');
END
$$;
