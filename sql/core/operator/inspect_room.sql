-- A room's reports and its latest lines, the private and the deleted among them.
CREATE FUNCTION inspect_room(typed text, most integer) RETURNS json
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := find_room(typed);
BEGIN
    RETURN json_build_object(
        'topic', (SELECT topic FROM rooms WHERE id = room),
        'reports', reports_of(room),
        'lines', ARRAY(
            SELECT json_build_object('name', name, 'text', text, 'deleted', audience IS NOT DISTINCT FROM '{}')
            FROM (
                SELECT * FROM chat_lines WHERE room_id = room AND notice IS DISTINCT FROM 'erased' AND text <> ''
                ORDER BY seq DESC LIMIT most
            ) AS latest
            ORDER BY seq
        )
    );
END
$$;
