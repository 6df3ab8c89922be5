CREATE FUNCTION sketch_describe() RETURNS jsonb
LANGUAGE sql IMMUTABLE AS $$
    SELECT '{
        "order": 1,
        "min_players": 2,
        "max_players": null,
        "late_joiners": true,
        "computers": true,
        "scored": true,
        "settings": {
            "words_from": "list",
            "own_words": "off",
            "level": "mixed",
            "theme": "all",
            "seconds": 120,
            "length": "turns",
            "turns_each": 2,
            "rounds": 10,
            "minutes": 15,
            "sides": "solo",
            "teams": 2,
            "lineup": [],
            "scoring": "timed",
            "order": "fair",
            "hints": true
        }
    }'::jsonb
$$;
