-- A running game with a `chat` function may route each line itself, except the referee's, which are for all.
-- Where chat is restricted, a line stands only if the game has judged it as a guess.
CREATE FUNCTION command_say(room rooms, seat seats, message jsonb, OUT reply jsonb, OUT line chat_lines)
LANGUAGE plpgsql AS $$
DECLARE
    said text := clean_line(message ->> 'text');
    channel text := coalesce(message ->> 'to', 'room');
    game games := running_game(room.id);
    is_restricted boolean := chat_mode(room, seat) <> 'on';
    route line_route;
BEGIN
    IF seat.id IS DISTINCT FROM referee_of(room) THEN
        route := hook_chat(game.kind, game, seat, said, channel);
    END IF;
    IF route IS NULL THEN
        PERFORM require_room_channel(channel);
        route := route_line('room');
    END IF;
    IF is_restricted AND NOT route.answer ? 'verdict' THEN
        PERFORM refuse('chat_off', 'The host has turned the chat off. Only guesses count.');
    END IF;
    reply := route.answer;
    line := line_to_post(room, seat, said, route, message ->> 'id');
    IF line.room_id IS NULL THEN
        PERFORM store_answer(seat, message ->> 'id', reply);
    END IF;
END
$$;
