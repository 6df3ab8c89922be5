CREATE FUNCTION sketch_referee_view(game games) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_strip_nulls(jsonb_build_object('word', (sketch_round(game)).word))
$$;
