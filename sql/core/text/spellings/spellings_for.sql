-- A line's spellings, with the Chinese characters of the target's answers written as the target has them.
CREATE FUNCTION spellings_for(target jsonb, line text) RETURNS text[]
LANGUAGE sql STABLE AS $$
    SELECT spellings_of(coalesce(translate(line, target ->> 'traditional', target ->> 'simple'), line))
$$;
