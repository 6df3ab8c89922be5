-- A minute for the notes, and some eight turns each. A turn uses about half of its time to ask and most of its vote.
CREATE FUNCTION who_am_i_estimate(settings jsonb, players integer) RETURNS double precision
LANGUAGE sql IMMUTABLE AS $$
    SELECT 60 + players * CASE settings ->> 'ends_when' WHEN 'first' THEN 5 WHEN 'all' THEN 10 ELSE 8 END
        * (0.5 * (settings -> 'ask_seconds')::integer + 0.7 * (settings -> 'vote_seconds')::integer + 8)
$$;
