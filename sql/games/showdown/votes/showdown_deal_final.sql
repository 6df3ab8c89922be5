-- A vote that is not yet cast is the browser's: it is taken back from a seat that has gone, or has passed to another.
CREATE FUNCTION showdown_deal_final(game games) RETURNS void
LANGUAGE sql AS $$
    DELETE FROM showdown_ballots
    WHERE room_id = game.room_id AND picked IS NULL AND (seat_id, browser) NOT IN (
        SELECT id, showdown_browser(seats) FROM seats WHERE room_id = game.room_id AND status = 'connected'
    );
    WITH finalists AS MATERIALIZED (SELECT * FROM showdown_entries WHERE room_id = game.room_id AND finalist)
    INSERT INTO showdown_ballots (room_id, seat_id, browser, pieces)
    SELECT game.room_id, seat_id, browser, ARRAY(
        SELECT piece FROM finalists WHERE artist <> voter.seat_id AND finalists.browser <> voter.browser ORDER BY piece
    )
    FROM showdown_newcomers(game) AS voter;
$$;
