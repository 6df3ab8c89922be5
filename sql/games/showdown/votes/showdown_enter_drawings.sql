-- Opens the drawings to all. With fewer than five, they are all in the final.
CREATE FUNCTION showdown_enter_drawings(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    is_judged boolean := (SELECT count(*) FROM showdown_drawings(game)) >= 5;
BEGIN
    PERFORM showdown_show_drawings(game, NULL);
    INSERT INTO showdown_entries (room_id, piece, sheet, artist, browser, seen, won)
    SELECT room_id, id, sheet_id, maker_id,
        (SELECT showdown_browser(seats) FROM seats WHERE room_id = game.room_id AND id = maker_id),
        CASE WHEN is_judged THEN 0 END, CASE WHEN is_judged THEN 0 END
    FROM showdown_drawings(game);
    PERFORM CASE WHEN is_judged THEN enter_phase(game.room_id, 'judging', 30) ELSE showdown_begin_final(game) END;
END
$$;
