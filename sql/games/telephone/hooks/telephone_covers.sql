CREATE FUNCTION telephone_covers(shown jsonb) RETURNS TABLE (piece integer, sheets integer[])
LANGUAGE sql IMMUTABLE AS $$
    SELECT (100 * chain.number + entry.number)::integer, ARRAY[(made -> 'sheet')::integer]
    FROM jsonb_array_elements(shown -> 'chains') WITH ORDINALITY AS chain (entries, number),
        jsonb_array_elements(chain.entries) WITH ORDINALITY AS entry (made, number)
    WHERE made ? 'sheet'
$$;
