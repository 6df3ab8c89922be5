-- Nobody else sees a pick, and it locks nothing.
CREATE FUNCTION intercept_pick(game games, seat integer, picked integer[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    turn intercept_turns := intercept_turn(game);
BEGIN
    PERFORM intercept_require_guess(game, turn, seat, picked);
    INSERT INTO intercept_picks (room_id, round, team, seat_id, code, picked_at)
    VALUES (game.room_id, turn.round, turn.team, seat, picked, game_now())
    ON CONFLICT (room_id, round, team, seat_id) DO UPDATE SET code = excluded.code, picked_at = excluded.picked_at;
END
$$;
