-- The connected players who do not count in a vote: a borrower, and all but the first seat of each browser.
CREATE FUNCTION voteless(room bigint) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT id
        FROM (
            SELECT id, is_lent(seats) OR browser IS NOT NULL AND rank() OVER (PARTITION BY browser ORDER BY is_lent(seats), id) > 1
            FROM seats
            WHERE room_id = room AND is_voter(seats)
        ) AS players (id, is_voteless)
        WHERE is_voteless
    );
END
$$;
