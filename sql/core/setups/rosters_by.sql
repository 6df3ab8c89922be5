-- A game's settings with its rosters by `seat`, as a game reads them, or by `name`, as another room can use them.
CREATE FUNCTION rosters_by(room bigint, settings jsonb, mark text) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN settings || (
        SELECT coalesce(jsonb_object_agg(key, ARRAY(
            SELECT rest || jsonb_build_object(mark, person)
            FROM roster_entries(room, value),
                LATERAL (SELECT CASE mark WHEN 'seat' THEN to_jsonb(seat) ELSE to_jsonb(name) END) AS marked (person)
            WHERE person IS NOT NULL
            ORDER BY place
        )), '{}')
        FROM jsonb_each(settings)
        WHERE is_roster(value)
    );
END
$$;
