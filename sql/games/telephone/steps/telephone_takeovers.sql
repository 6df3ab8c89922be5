-- Who takes over which leaver's place at the next round. Only someone who has never had a place can.
CREATE FUNCTION telephone_takeovers(game games) RETURNS TABLE (place integer, seat_id integer)
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state telephone_games := telephone_state(game);
    newcomers integer[] := ARRAY(SELECT id FROM connected_players(game.room_id) WHERE id <> ALL (state.placed) ORDER BY id);
BEGIN
    IF newcomers <> '{}' AND state.round < state.rounds THEN
        RETURN QUERY
        SELECT held.place, newcomers[row_number() OVER (ORDER BY held.place)]
        FROM telephone_places AS held
        WHERE room_id = game.room_id AND held.seat_id NOT IN (SELECT id FROM expected_players(game.room_id))
        ORDER BY held.place
        LIMIT cardinality(newcomers);
    END IF;
END
$$;
