-- Only Yes and No count. A tie is Don't know, and fails a guess.
CREATE FUNCTION who_am_i_majority(turn who_am_i_turns) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    margin integer := (
        SELECT count(*) FILTER (WHERE vote = 'yes') - count(*) FILTER (WHERE vote = 'no') FROM who_am_i_ballot(turn)
    );
BEGIN
    RETURN CASE WHEN margin > 0 THEN 'yes' WHEN margin < 0 OR turn.kind = 'guess' THEN 'no' ELSE 'unknown' END;
END
$$;
