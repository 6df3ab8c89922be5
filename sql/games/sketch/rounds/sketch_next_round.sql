CREATE FUNCTION sketch_next_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    previous sketch_rounds := sketch_round(game);
    played integer := coalesce(previous.number, 0);
BEGIN
    IF played >= sketch_rounds_planned(game, previous) THEN
        PERFORM finish_game(game);
    ELSE
        PERFORM sketch_begin_round(game, played + 1, sketch_next_drawer(game, previous.drawer_id));
    END IF;
END
$$;
