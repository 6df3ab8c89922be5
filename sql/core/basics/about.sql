CREATE FUNCTION about() RETURNS jsonb
LANGUAGE sql STABLE SET search_path FROM CURRENT AS $$
    SELECT jsonb_build_object(
        'games', (
            SELECT coalesce(jsonb_agg(jsonb_build_object(
                'kind', kind,
                'min_players', description -> 'min_players',
                'max_players', description -> 'max_players',
                'scored', description -> 'scored',
                'computers', description @> '{"computers": true}',
                'settings', description -> 'settings'
            ) ORDER BY description -> 'order'), '[]')
            FROM game_kinds
        ),
        'limits', (
            SELECT jsonb_object_agg(name, value) FROM settings
            WHERE name IN (
                'max_players', 'max_spectators', 'max_line_length', 'max_ink_bytes', 'grace_seconds', 'idle_seconds'
            )
        ),
        'public_rooms', lists_rooms(),
        'word_lists', (
            SELECT coalesce(jsonb_agg(jsonb_build_object('name', name, 'count', count) ORDER BY name), '[]')
            FROM word_lists
        )
    )
$$;
