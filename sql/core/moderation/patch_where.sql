-- For a game's `redact`: the list, with `patch` laid over each object in it that contains `pattern`.
CREATE FUNCTION patch_where(list jsonb, pattern jsonb, patch jsonb) RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(jsonb_agg(CASE WHEN item @> pattern THEN item || patch ELSE item END ORDER BY position), '[]')
    FROM jsonb_array_elements(list) WITH ORDINALITY AS items (item, position)
$$;
