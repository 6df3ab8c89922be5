-- The room is locked, and nothing in it is due. `command_<type>` does the work.
-- A chat line changes no view unless the game says so, and is left for the caller to store.
CREATE FUNCTION apply_command(room rooms, connection bigint, message jsonb, OUT reply jsonb, OUT line chat_lines)
LANGUAGE plpgsql AS $$
DECLARE
    seat seats := seat_by_connection(room.id, connection);
    kind text := message ->> 'type';
    said record;
    has_space boolean;
BEGIN
    IF seat.id IS NULL THEN
        PERFORM refuse('not_connected', 'This socket no longer holds the seat.');
    ELSIF seat.role = 'screen' AND kind <> 'leave' THEN
        PERFORM refuse('only_a_screen', 'A big screen only shows the room.');
    ELSIF seat.computer AND kind NOT IN ('say', 'move') THEN
        PERFORM refuse('only_a_computer', 'A computer player only plays.');
    END IF;
    reply := answer_to(room.id, seat.id, message ->> 'id');
    IF reply IS NOT NULL THEN
        RETURN;
    END IF;
    -- People can still wind a full room up, and take things out of it.
    has_space := space_in(room) > 0;
    IF NOT has_space AND kind NOT IN ('end', 'leave', 'lobby', 'remove', 'wipe', 'delete_line') THEN
        PERFORM require_space(room.id);
    END IF;
    IF kind = 'say' THEN
        said := command_say(room, seat, message);
        reply := said.reply;
        line := said.line;
    ELSE
        PERFORM log_event(room.id, kind, seat.id, message - 'type' - 'kinds');
        EXECUTE format('SELECT %I($1, $2)', 'command_' || kind) USING seat, message;
        PERFORM settle(room.id, only_play => kind = 'move') WHERE NOT settle_later(room.id, message);
        reply := '{}';
        PERFORM store_answer(seat, message ->> 'id', reply) WHERE has_space;
    END IF;
    IF NOT seat.computer AND is_stale_activity(room.acted_at) THEN
        PERFORM note_activity(room.id);
    END IF;
END
$$;
