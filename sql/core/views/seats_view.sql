-- Those who hold a place, and those who gave it up but still have a standing or a win, or are being asked for.
-- A computer player is listed until it is dismissed, so that a host who returns brings it back.
-- A big room's list is most of a view's cost, and rows become json several times faster than they become jsonb.
CREATE FUNCTION seats_view(room bigint) RETURNS json
LANGUAGE plpgsql STABLE AS $$
DECLARE
    -- By seat. As joins, these can be planned for a small room and then take the square of a big one.
    standing jsonb := (SELECT jsonb_object_agg(seat_id, ARRAY[score, place]) FROM standings(room));
    claimed jsonb := (SELECT jsonb_object_agg(seat_id, id) FROM claims WHERE room_id = room);
    voters jsonb := (
        SELECT jsonb_object_agg(seat_id, ids)
        FROM (
            SELECT seat_id, array_agg(voter_id ORDER BY voter_id) AS ids FROM removal_votes WHERE room_id = room GROUP BY seat_id
        ) AS votes
    );
    no_vote integer[] := voteless(room);
    carried jsonb := (SELECT carried_wins FROM rooms WHERE id = room);
BEGIN
    RETURN array_to_json(ARRAY(
        SELECT listed
        FROM (
            SELECT
                id,
                name,
                role,
                status = 'connected' AS connected,
                status = 'gone' AS gone,
                is_lent(seats) AS lent,
                is_voter(seats) AND id <> ALL (no_vote) AS voter,
                computer,
                face,
                colour,
                own IS NOT NULL AS playing,
                coalesce((own ->> 0)::integer, 0) AS score,
                (own ->> 1)::integer AS place,
                wins + coalesce((carried ->> name_key)::integer, 0) AS wins,
                claim,
                coalesce(voters -> key, '[]') AS voted_out_by
            FROM seats
            CROSS JOIN LATERAL (SELECT id::text) AS keyed (key)
            CROSS JOIN LATERAL (SELECT standing -> key, claimed -> key) AS found (own, claim)
            WHERE room_id = room AND role <> 'screen' AND status <> 'removed'
                AND (status <> 'gone' OR computer OR own IS NOT NULL OR wins > 0 OR carried ? name_key OR claim IS NOT NULL)
        ) AS listed
        ORDER BY id
    ));
END
$$;
