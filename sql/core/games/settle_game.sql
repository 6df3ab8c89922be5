-- Brings the game in line with who is here. `on_presence` runs after every change, and again after each step that it
-- takes itself, so it looks at how things stand and never at what just happened.
CREATE FUNCTION settle_game(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    game games := running_game(room);
    settled_step integer;
BEGIN
    IF (game_description(game.kind) -> 'late_joiners')::boolean THEN
        PERFORM deal_in(game);
    END IF;
    FOR attempt IN 1..100 LOOP
        EXIT WHEN game.room_id IS NULL OR game.step = settled_step;
        game := settle_pause(game);
        IF game.gives_up_at <= game_now() THEN
            PERFORM finish_game(game, 'too_few');
        END IF;
        EXIT WHEN game.paused_at IS NOT NULL;
        settled_step := game.step;
        PERFORM hook_on_presence(game.kind, game);
        game := running_game(room);
    END LOOP;
END
$$;
