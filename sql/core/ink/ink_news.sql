-- A run of chunks in as few notifications as will hold it. Each has the sheet, the first one's index, and the chunks.
CREATE FUNCTION ink_news(sheet integer, first integer, run bytea[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    payloads text[] := '{}'::text[];
    payload text := 'i' || sheet::text || ' ' || first::text;
    encoded text;
BEGIN
    FOR place IN 1..cardinality(run) LOOP
        encoded := ' ' || encode(run[place], 'base64');
        IF octet_length(payload) + octet_length(encoded) > 7900 THEN
            payloads := payloads || payload;
            payload := 'i' || sheet::text || ' ' || (first + place - 1)::text;
        END IF;
        payload := payload || encoded;
    END LOOP;
    RETURN payloads || payload;
END
$$;
