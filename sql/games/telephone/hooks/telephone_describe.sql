CREATE FUNCTION telephone_describe() RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT '{
        "order": 5,
        "min_players": 3,
        "max_players": null,
        "late_joiners": true,
        "computers": true,
        "scored": false,
        "lasting_moves": ["heart"],
        "host_moves": ["hold", "next"],
        "settings": {"mode": "classic", "steps": null, "write_seconds": 45, "draw_seconds": 90}
    }'::jsonb
$$;
