CREATE FUNCTION intercept_describe() RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT '{
        "order": 4,
        "min_players": 3,
        "max_players": null,
        "late_joiners": false,
        "scored": false,
        "lasting_moves": ["clues", "draft"],
        "settings": {
            "seconds": 120,
            "own_words": "off"
        }
    }'::jsonb
$$;
