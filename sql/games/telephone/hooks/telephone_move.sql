CREATE FUNCTION telephone_move(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    entry pieces := piece_in_hand(game.room_id, seat);
BEGIN
    IF move ->> 'move' = 'heart' THEN
        PERFORM command_heart(seat_by_id(game.room_id, seat), move);
        RETURN;
    ELSIF move ->> 'move' IN ('hold', 'next', 'back', 'speed') THEN
        PERFORM telephone_direct(game, move);
        RETURN;
    END IF;
    PERFORM require_phase(game, 'writing', 'drawing', 'describing');
    IF entry.id IS NULL THEN
        PERFORM refuse('not_playing', 'You are watching this game.');
    ELSIF move ->> 'move' = 'seen' THEN
        PERFORM telephone_see_original(game, seat);
    ELSIF move ->> 'move' <> 'surprise' THEN
        PERFORM work_on_task(game, seat, move);
    ELSIF entry.follows IS NULL THEN
        UPDATE telephone_places SET offer = telephone_sentence(game) WHERE room_id = game.room_id AND seat_id = seat;
    ELSE
        PERFORM refuse('not_your_task', 'That is not your task just now.');
    END IF;
END
$$;
