-- What a ballot may pick from now.
CREATE FUNCTION showdown_offered(phase text, pieces integer[]) RETURNS integer[]
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE phase WHEN 'judging' THEN pieces[:2] ELSE pieces END
$$;
