CREATE FUNCTION who_am_i_describe() RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT '{
        "order": 2,
        "min_players": 2,
        "max_players": 10,
        "late_joiners": false,
        "scored": false,
        "settings": {
            "ends_when": "all_but_one",
            "history": true,
            "topic": null,
            "ask_seconds": 30,
            "vote_seconds": 10,
            "discuss_seconds": 90
        }
    }'::jsonb
$$;
