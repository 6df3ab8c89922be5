-- The audience's votes together weigh no more than the players'. The pairs settle a tie. A big screen gets five seconds
-- for each dozen drawings on the wall, and never more than twenty.
CREATE FUNCTION showdown_begin_result(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    entries integer := (SELECT count(*) FROM showdown_entries WHERE room_id = room);
    reveal integer := 4 + 4 * (SELECT count(*) FROM showdown_entries WHERE room_id = room AND finalist);
BEGIN
    WITH votes AS (
        DELETE FROM showdown_ballots WHERE room_id = room
        RETURNING picked, (SELECT role FROM seats WHERE room_id = room AND id = seat_id AND NOT erased)
    ), weighed AS (
        SELECT picked, CASE role
            WHEN 'player' THEN 1
            ELSE least(1, greatest(1, count(*) FILTER (WHERE role = 'player') OVER ())::numeric
                / count(*) OVER (PARTITION BY role))
        END AS weight
        FROM votes
        WHERE picked IS NOT NULL AND role IS NOT NULL
    ), tallied AS (
        SELECT piece, seen, won, coalesce((SELECT sum(weight) FROM weighed WHERE picked = piece), 0) AS weight
        FROM showdown_entries
        WHERE room_id = room AND finalist
    )
    UPDATE showdown_entries SET share = ranked.share, place = ranked.place
    FROM (
        SELECT piece, weight / greatest(1, sum(weight) OVER ()) AS share,
            rank() OVER (ORDER BY round(weight, 6) DESC, (won + 1.0) / (seen + 2) DESC) AS place
        FROM tallied
    ) AS ranked
    WHERE room_id = room AND showdown_entries.piece = ranked.piece;
    UPDATE showdown_entries SET points = CASE
        WHEN seen IS NULL THEN round(1000 * share)
        ELSE round(500.0 * won / greatest(1, seen)) + round(500 * coalesce(share, 0))
    END
    WHERE room_id = room;
    UPDATE showdown_games SET reveal_seconds = reveal WHERE room_id = room;
    PERFORM enter_phase(room, 'result', reveal + CASE
        WHEN entries > 4 AND showdown_screens(game) <> '{}' THEN 5 * least(4, (entries + 11) / 12) ELSE 0
    END);
END
$$;
