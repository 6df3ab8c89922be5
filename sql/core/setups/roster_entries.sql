-- Each entry of a roster without its person, and that person's seat and name. The seat is null until they have come.
CREATE FUNCTION roster_entries(room bigint, roster jsonb) RETURNS TABLE (place bigint, rest jsonb, seat integer, name text)
LANGUAGE sql STABLE AS $$
    SELECT place, entry - 'seat' - 'name', coalesce((entry ->> 'seat')::integer, named.id), coalesce(entry ->> 'name', seated.name)
    FROM jsonb_array_elements(roster) WITH ORDINALITY AS entries (entry, place)
    CROSS JOIN LATERAL seat_by_name(room, entry ->> 'name') AS named
    LEFT JOIN seats AS seated ON (seated.room_id, seated.id) = (room, (entry ->> 'seat')::integer) AND seated.status <> 'removed'
$$;
