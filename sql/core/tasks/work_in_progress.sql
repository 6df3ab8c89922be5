-- How far up to 24 of those at work have got, the unfinished first. It is no part of a view, which would then change with
-- every stroke. `effort` counts chunks or letters, in a secret unit of 3 to 9, so that no piece can be traced by its size.
CREATE FUNCTION work_in_progress(typed text, token bytea) RETURNS json
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := (seat_by_token(find_room(typed), token)).room_id;
BEGIN
    RETURN array_to_json(ARRAY(
        SELECT json_build_object(
            'seat', seat_id,
            'done', done,
            'draws', sheet_id IS NOT NULL,
            'effort', ceil(coalesce((SELECT count FROM sheets WHERE room_id = room AND id = sheet_id), length(text), 0) / unit)
        )
        FROM (
            SELECT seat_id, done, piece, 3 + get_byte(sha256(token_hash || int4send(piece)), 0) / 42.5 AS unit
            FROM tasks JOIN seats ON seats.room_id = room AND seats.id = seat_id
            WHERE tasks.room_id = room AND piece IS NOT NULL AND status <> 'removed'
            ORDER BY done, seat_id
            LIMIT 24
        ) AS shown, piece_by_id(room, piece)
        ORDER BY seat_id
    ));
END
$$;
