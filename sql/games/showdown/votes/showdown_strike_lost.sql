-- A drawing that was taken down leaves the contest, with the pairs that it was in. Whoever voted for it votes again.
CREATE FUNCTION showdown_strike_lost(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    lost integer[];
BEGIN
    WITH struck AS (
        DELETE FROM showdown_entries
        WHERE room_id = room AND piece = ANY (ARRAY(SELECT id FROM game_pieces(game) WHERE taken_down))
        RETURNING piece
    )
    SELECT array_agg(piece) INTO lost FROM struck;
    DELETE FROM showdown_ballots WHERE game.phase = 'final' AND room_id = room AND (pieces || picked) && lost;
    UPDATE showdown_ballots SET pieces = ARRAY(
        SELECT unnest(pieces[first:first + 1]) FROM generate_series(1, cardinality(pieces), 2) AS first
        WHERE NOT pieces[first:first + 1] && lost
    )
    WHERE room_id = room AND pieces && lost;
END
$$;
