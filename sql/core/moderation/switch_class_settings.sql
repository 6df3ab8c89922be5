-- A game names as `in_class` the settings that the Class switch gives it. Turning Class off brings back their defaults.
CREATE FUNCTION switch_class_settings(room bigint, is_class boolean) RETURNS void
LANGUAGE sql AS $$
    SELECT choose_settings(room, kind, jsonb_build_object(
        key, CASE WHEN is_class THEN value ELSE description -> 'settings' -> key END
    ))
    FROM game_kinds, jsonb_each(description -> 'in_class')
$$;
