-- The options that the Class switch sets. Each can still be changed by itself afterwards.
CREATE FUNCTION class_options(is_class boolean) RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT jsonb_build_object(
        'host_admits', is_class,
        'host_starts', is_class,
        'votes', NOT is_class,
        'chat', CASE WHEN is_class THEN 'guesses' ELSE 'on' END,
        'filtered', is_class,
        'refereed', is_class
    ) || CASE WHEN is_class THEN '{"listed": false, "auto_admit": false}' ELSE '{"dealt_names": false}' END::jsonb
$$;
