-- The sheets of a finished figure, from the head down, with null for a part that has none.
CREATE FUNCTION exquisite_sheets_by_key(summary_key uuid, wanted integer) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT array_agg((credit ->> 'sheet')::integer ORDER BY place)
    FROM find_summary(summary_key),
        jsonb_array_elements(game -> 'figures') AS shown,
        jsonb_array_elements(shown -> 'parts') WITH ORDINALITY AS parts (credit, place)
    WHERE shown -> 'figure' = to_jsonb(wanted)
$$;
