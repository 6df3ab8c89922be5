-- The players write their prompts once, before the first round. The host writes one before each.
CREATE FUNCTION showdown_next_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    begun integer;
BEGIN
    UPDATE showdown_games SET round = round + 1, prompt = NULL
    WHERE room_id = room AND round < (game.settings ->> 'rounds')::integer
    RETURNING round INTO begun;
    IF begun IS NULL THEN
        PERFORM finish_game(game);
    ELSIF game.settings ->> 'prompts' = 'host' THEN
        PERFORM give_tasks(room, ARRAY[acting_host(room)], 'write'), enter_phase(room, 'prompting', 90);
    ELSIF game.settings ->> 'prompts' = 'players' AND begun = 1 THEN
        PERFORM give_tasks(room, ARRAY(SELECT id FROM players(room)), 'write'), enter_phase(room, 'prompting', 45);
    ELSE
        PERFORM showdown_begin_drawing(game);
    END IF;
END
$$;
