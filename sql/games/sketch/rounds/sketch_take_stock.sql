-- Notes what follows from who is here: how many rounds there will be, and who has had a chance to guess this one.
CREATE FUNCTION sketch_take_stock(game games, turn sketch_rounds) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    planned integer := sketch_rounds_planned(game, turn);
    newcomers integer[] := ARRAY(
        SELECT id FROM connected_players(game.room_id)
        WHERE game.phase = 'drawing' AND id <> ALL (turn.guessers || turn.drawer_id)
        ORDER BY id
    );
BEGIN
    IF planned IS DISTINCT FROM turn.rounds_planned OR newcomers <> '{}' THEN
        UPDATE sketch_rounds SET rounds_planned = planned, guessers = guessers || newcomers
        WHERE room_id = game.room_id AND number = turn.number;
    END IF;
END
$$;
