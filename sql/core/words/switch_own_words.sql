-- Turns the room's list on or off for every game that has the setting `own_words`. One that is mixed in stays so. A game
-- names as `with_own_words` any other settings that it needs to draw on a list.
CREATE FUNCTION switch_own_words(room bigint, turn_on boolean) RETURNS void
LANGUAGE sql AS $$
    SELECT choose_settings(room, kind, changes)
    FROM rooms, game_kinds, next_settings(rooms, kind) AS chosen, CAST(CASE
        WHEN NOT turn_on THEN '{"own_words": "off"}'
        ELSE coalesce(description -> 'with_own_words', '{}')
            || CASE chosen ->> 'own_words' WHEN 'off' THEN '{"own_words": "only"}' ELSE '{}' END::jsonb
    END AS jsonb) AS changes
    WHERE id = room AND chosen ? 'own_words' AND NOT chosen @> changes
$$;
