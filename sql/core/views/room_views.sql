-- The views of a worker's sockets in one room, from one snapshot, in pieces of JSON text. `room` and `game` are shared,
-- and what is not is given once for each of the `audiences`. A socket in `closings` is in none.
CREATE FUNCTION room_views(room bigint, connection_ids bigint[], seat_ids integer[]) RETURNS json
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    stored rooms;
    game games := shown_game(room);
    shared jsonb := CASE WHEN game.kind IS NOT NULL THEN game_frame(game) || game_view(game, NULL) END;
    shared_sheet integer := (shared ->> 'sheet')::integer;
    public_sheet integer := (sheet_count(room, shared_sheet, NULL) ->> 'sheet')::integer;
    closings jsonb := closings_for(room, connection_ids, seat_ids);
    viewers integer[] := seat_ids;
    private record;
BEGIN
    SELECT * INTO stored FROM rooms WHERE id = room;
    IF closings <> '{}' THEN
        viewers := ARRAY(
            SELECT seat FROM unnest(connection_ids, seat_ids) AS asked (connection, seat) WHERE NOT closings ? connection::text
        );
    END IF;
    private := private_parts(game, viewers);
    RETURN json_build_object(
        'version', coalesce(stored.version, 0),
        'now', unix_ms(game_now()),
        'last_line', coalesce(stored.last_line, 0),
        'room', left(room_view(stored)::text, -1) || ', "seats": ' || seats_view(room)::text || '}',
        'game', resolve_quotes(room, coalesce(shared, 'null')::text),
        'parts', private.parts,
        'public_sheet', public_sheet,
        'pad', ARRAY(SELECT sheet_count(room, id, NULL) FROM doodles(stored)),
        'paused', game.paused_at IS NOT NULL,
        'closings', closings,
        'audiences', audiences_of(stored, viewers, private.shares, shared_sheet, public_sheet)
    );
END
$$;
