-- With `=` for the round, a plan may read that whole round for each player instead of one chain.
CREATE FUNCTION telephone_given(entry telephone_entries) RETURNS telephone_entries
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT earlier FROM telephone_entries AS earlier
        WHERE (room_id, chain) = (entry.room_id, entry.chain) AND round IS NOT DISTINCT FROM entry.given_round
    );
END
$$;
