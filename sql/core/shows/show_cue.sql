-- When so many acts of a closing show are over. After a breath each has ten seconds. Of more than 18, an evenly
-- spread 18 go on and the others take no time, so that no show lasts much over three minutes.
CREATE FUNCTION show_cue(since bigint, acts_over bigint, acts bigint) RETURNS bigint
LANGUAGE sql IMMUTABLE AS $$
    SELECT since + 3000 + 10000 * (acts_over * least(acts, 18) / acts)
$$;
