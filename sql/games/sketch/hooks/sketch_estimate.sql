-- Choosing and the reveal take some 13 seconds. A round waits for its slowest guesser, so a crowd uses all of its time;
-- in teams it waits only for each team's quickest.
CREATE FUNCTION sketch_estimate(settings jsonb, players integer) RETURNS double precision
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    teams integer := CASE settings ->> 'sides' WHEN 'teams' THEN (settings -> 'teams')::integer ELSE 1 END;
    waits_for integer := CASE settings ->> 'sides' WHEN 'solo' THEN players - 1 ELSE teams END;
    round_seconds double precision := 13 + (settings -> 'seconds')::integer * least(1, 0.45 + 0.05 * waits_for);
BEGIN
    RETURN CASE settings ->> 'length'
        WHEN 'minutes' THEN 60 * (settings -> 'minutes')::integer + round_seconds * teams / 2
        WHEN 'rounds' THEN round_seconds * teams * ceil((settings -> 'rounds')::numeric / teams)
        ELSE round_seconds * teams * ceil(players::numeric / teams) * (settings ->> 'turns_each')::integer
    END;
END
$$;
