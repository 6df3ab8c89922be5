-- A seat of each browser that is here and has no ballot yet, a player's before a spectator's.
CREATE FUNCTION showdown_newcomers(game games) RETURNS TABLE (seat_id integer, browser bigint)
LANGUAGE sql STABLE AS $$
    SELECT DISTINCT ON (showdown_browser(seats)) id, showdown_browser(seats)
    FROM seats
    WHERE room_id = game.room_id AND status = 'connected' AND role <> 'screen' AND (NOT computer OR is_playing(seats))
        AND id NOT IN (SELECT seat_id FROM showdown_ballots WHERE room_id = game.room_id)
        AND showdown_browser(seats) NOT IN (SELECT browser FROM showdown_ballots WHERE room_id = game.room_id)
    ORDER BY showdown_browser(seats), role, id
$$;
