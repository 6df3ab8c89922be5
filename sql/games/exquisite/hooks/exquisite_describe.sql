CREATE FUNCTION exquisite_describe() RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT '{
        "order": 3,
        "min_players": 2,
        "max_players": null,
        "late_joiners": false,
        "computers": true,
        "scored": false,
        "settings": {"seconds": 120}
    }'::jsonb
$$;
