CREATE FUNCTION telephone_work(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    entry telephone_entries;
BEGIN
    PERFORM require_phase(game, 'writing', 'drawing', 'describing');
    SELECT * INTO entry FROM telephone_open_entries(game) WHERE seat_id = seat;
    IF NOT FOUND THEN
        PERFORM refuse('not_playing', 'You are watching this game.');
    ELSIF move ->> 'move' IN ('done', 'resume') THEN
        entry.done := move ->> 'move' = 'done';
    ELSIF move ->> 'move' = 'write' AND entry.task <> 'draw' THEN
        entry.text := CASE WHEN NOT is_blank(move ->> 'text') THEN clean_line(move ->> 'text', 120) END;
    ELSIF move ->> 'move' = 'surprise' AND entry.given_round IS NULL THEN
        entry.offer := telephone_sentence(game);
    ELSE
        PERFORM refuse('not_your_task', 'That is not your task just now.');
    END IF;
    UPDATE telephone_entries SET done = entry.done, text = entry.text, offer = entry.offer
    WHERE (room_id, round, seat_id) = (game.room_id, entry.round, seat);
END
$$;
