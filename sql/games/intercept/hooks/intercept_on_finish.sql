-- A game of two teams that is cut short goes to the one that is ahead, if either is.
CREATE FUNCTION intercept_on_finish(game games, how text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    leader text := intercept_leader(game);
BEGIN
    IF how <> 'played' AND leader IS NOT NULL AND (intercept_state(game)).interceptor IS NULL THEN
        UPDATE intercept_games SET winners = ARRAY[leader], won_by = 'tokens' WHERE room_id = game.room_id;
    END IF;
    UPDATE intercept_games SET team = NULL WHERE room_id = game.room_id;
    PERFORM add_score(room_id, seat_id, 1)
    FROM intercept_members
    WHERE room_id = game.room_id AND team = ANY ((intercept_state(game)).winners);
END
$$;
