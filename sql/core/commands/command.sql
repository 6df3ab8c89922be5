-- Applies a socket's command once, and returns the fields of its `done`.
-- `command_<type>` does the work. A chat line changes no view unless the game says so.
CREATE FUNCTION command(room bigint, connection bigint, message jsonb) RETURNS jsonb
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    seat seats;
    reply jsonb;
    has_space boolean;
BEGIN
    PERFORM lock_room(room);
    seat := seat_by_connection(room, connection);
    IF seat.id IS NULL THEN
        PERFORM refuse('not_connected', 'This socket no longer holds the seat.');
    ELSIF seat.role = 'screen' AND message ->> 'type' <> 'leave' THEN
        PERFORM refuse('only_a_screen', 'A big screen only shows the room.');
    ELSIF seat.computer AND message ->> 'type' NOT IN ('say', 'move') THEN
        PERFORM refuse('only_a_computer', 'A computer player only plays.');
    END IF;
    reply := stored_answer(room, seat.id, message ->> 'id');
    IF reply IS NOT NULL THEN
        RETURN reply;
    END IF;
    -- People can still wind a full room up, and take things out of it.
    has_space := space_left(room) > 0;
    IF NOT has_space AND message ->> 'type' NOT IN ('end', 'leave', 'lobby', 'remove', 'wipe', 'delete_line') THEN
        PERFORM require_space(room);
    END IF;
    IF message ->> 'type' = 'say' THEN
        reply := command_say(seat, message);
    ELSE
        PERFORM log_event(room, message ->> 'type', seat.id, message - 'type' - 'kinds');
        EXECUTE format('SELECT %I($1, $2)', 'command_' || (message ->> 'type')) USING seat, message;
        PERFORM settle(room) WHERE NOT settle_later(room, message);
        reply := '{}';
    END IF;
    IF has_space THEN
        PERFORM store_answer(seat, message ->> 'id', reply);
    END IF;
    PERFORM note_activity(room) WHERE NOT seat.computer;
    RETURN reply;
END
$$;
