-- Whoever comes may judge at once. A phase ends when it waits for nobody.
CREATE FUNCTION showdown_on_presence(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF game.phase = 'review' THEN
        PERFORM showdown_show_drawings(game, array_remove(ARRAY[appointed_host(game.room_id)], NULL));
    ELSIF game.phase IN ('judging', 'final') THEN
        PERFORM showdown_strike_lost(game);
        PERFORM CASE game.phase WHEN 'final' THEN showdown_deal_final(game) ELSE showdown_deal_pairs(game) END;
    END IF;
    IF game.phase NOT IN ('review', 'result') AND showdown_working(game) = '{}' THEN
        PERFORM showdown_on_deadline(game, 'phase');
    END IF;
END
$$;
