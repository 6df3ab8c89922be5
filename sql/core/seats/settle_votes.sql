-- It takes more than half of the other voters, and at least two. Someone leaving can tip a vote, too.
CREATE FUNCTION settle_votes(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    voters integer[];
    target integer;
BEGIN
    WHILE EXISTS (SELECT FROM removal_votes WHERE room_id = room) LOOP
        voters := ARRAY(SELECT id FROM seats WHERE room_id = room AND is_voter(seats) EXCEPT SELECT unnest(voteless(room)));
        SELECT seat_id INTO target
        FROM removal_votes
        WHERE room_id = room AND voter_id = ANY (voters)
        GROUP BY seat_id
        HAVING count(*) >= 2 AND count(*) * 2 > cardinality(array_remove(voters, seat_id))
        ORDER BY seat_id
        LIMIT 1;
        EXIT WHEN NOT FOUND;
        PERFORM turn_out(seat_by_id(room, target), 'voted_out', '{{name}} was removed by vote.');
    END LOOP;
END
$$;
