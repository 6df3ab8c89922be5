-- A view shows a roster without those who have yet to come, so a change to it keeps them, up to 200 people in all.
CREATE FUNCTION with_absentees(room bigint, chosen jsonb, changes jsonb) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT changes || coalesce(jsonb_object_agg(key, (changes -> key) || to_jsonb(ARRAY(
        SELECT rest || jsonb_build_object('name', name) FROM roster_entries(room, value)
        WHERE seat IS NULL AND name_key(name) NOT IN (
            SELECT name_key(given.name) FROM roster_entries(room, changes -> key) AS given WHERE given.name IS NOT NULL
        )
        ORDER BY place
        LIMIT greatest(0, 200 - jsonb_array_length(changes -> key))
    ))), '{}')
    FROM jsonb_each(chosen)
    WHERE is_roster(value) AND changes ? key
$$;
