-- Out of time, the digits that someone picked count as their proposal if they made none, behind all that were made.
CREATE FUNCTION intercept_close_guessing(game games, turn intercept_turns) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    last_place integer := (SELECT coalesce(max(place), 0) FROM intercept_proposals WHERE room_id = game.room_id);
BEGIN
    INSERT INTO intercept_proposals (room_id, seat_id, code, place)
    SELECT room_id, seat_id, code, last_place + row_number() OVER (ORDER BY picked_at, seat_id)
    FROM intercept_picks
    WHERE room_id = game.room_id AND round = turn.round AND team = turn.team
    ON CONFLICT DO NOTHING;
    PERFORM intercept_reveal(game, turn);
END
$$;
