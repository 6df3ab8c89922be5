-- Each of these who is in the queue changes places with a player: first one who is away, then whoever has played longest.
-- That player joins the back of the queue. The host names those whom they saw, so a double tap swaps nobody back.
CREATE FUNCTION command_swap(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := seat.room_id;
    coming integer[] := ARRAY(SELECT id FROM queued_seats(room) WHERE message -> 'seats' @> to_jsonb(id));
    going integer[] := ARRAY(
        SELECT id FROM seats
        WHERE room_id = room AND role = 'player' AND status IN ('connected', 'away') AND is_person(seats) AND id <> seat.id
        ORDER BY status = 'connected', seated_at_step NULLS FIRST, id
    );
BEGIN
    PERFORM require_host(seat);
    PERFORM require_no_game(room);
    FOR pair IN 1..least(cardinality(coming), cardinality(going)) LOOP
        UPDATE seats SET role = 'spectator', queue_number = next_door_number(room) WHERE room_id = room AND id = going[pair];
        PERFORM tell_player(room, going[pair], 'swapped', 'The host gave others a turn. You are in the queue for a seat.');
        PERFORM seat_from_queue(seat_by_id(room, coming[pair]));
    END LOOP;
END
$$;
