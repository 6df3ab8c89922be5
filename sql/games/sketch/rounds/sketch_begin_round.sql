CREATE FUNCTION sketch_begin_round(game games, round_number integer, drawer integer) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO sketch_rounds (room_id, number, drawer_id, choices)
    VALUES (
        game.room_id, round_number, drawer,
        CASE WHEN game.settings ->> 'words_from' = 'list' THEN sketch_deal_choices(game) END
    );
    PERFORM enter_phase(game.room_id, 'choosing', 20);
END
$$;
