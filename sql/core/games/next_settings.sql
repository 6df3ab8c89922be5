CREATE FUNCTION next_settings(room rooms, kind text) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT (game_description(kind) -> 'settings') || CASE
        WHEN room.chosen_settings -> kind @? '$.*.name' THEN rosters_by(room.id, room.chosen_settings -> kind, 'seat')
        ELSE coalesce(room.chosen_settings -> kind, '{}')
    END
$$;
