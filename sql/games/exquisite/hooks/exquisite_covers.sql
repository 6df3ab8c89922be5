-- A part that was uploaded has no sheet, so its figure cannot be painted whole from ink.
CREATE FUNCTION exquisite_covers(shown jsonb) RETURNS TABLE (piece integer, sheets integer[])
LANGUAGE sql IMMUTABLE AS $$
    SELECT figure, array_agg((part ->> 'sheet')::integer ORDER BY place)
    FROM jsonb_to_recordset(shown -> 'figures') AS whole (figure integer, parts jsonb),
        jsonb_array_elements(parts) WITH ORDINALITY AS drawn (part, place)
    GROUP BY figure
    HAVING count(part ->> 'sheet') = count(*)
$$;
