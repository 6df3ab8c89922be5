CREATE FUNCTION sketch_give_hint(game games, turn sketch_rounds) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    turn.hinted := turn.hinted || (SELECT hidden FROM sketch_hidden_letters(turn) AS hidden ORDER BY dice() LIMIT 1);
    UPDATE sketch_rounds SET hinted = turn.hinted, mask = sketch_mask(turn)
    WHERE room_id = game.room_id AND number = turn.number;
    PERFORM sketch_plan_hint(game, turn);
END
$$;
