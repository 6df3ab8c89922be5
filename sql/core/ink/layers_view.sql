-- What lies under a sheet, from the bottom up. Null if nothing does. One that was wiped is not named.
CREATE FUNCTION layers_view(room bigint, top integer) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_strip_nulls(jsonb_agg(
        jsonb_build_object('sheet', CASE WHEN (layer).count > 0 THEN (layer).id END, 'torn', torn) ORDER BY depth DESC
    ))
    FROM layers_under(room, top)
$$;
