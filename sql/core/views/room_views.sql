-- The views of a worker's sockets in one room, from one snapshot, in pieces of JSON text. A socket in `closings` has none.
-- If all of them hold version `held` or a later one, and only the game has changed since, they get its `standings` as
-- [seat, score, place] in place of `room` and `yous`.
CREATE FUNCTION room_views(room bigint, connection_ids bigint[], seat_ids integer[], held bigint DEFAULT NULL) RETURNS json
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    stored rooms := (SELECT rooms FROM rooms WHERE id = room);
    game games := shown_game(room);
    closings jsonb := '{}'::jsonb;
    viewers integer[] := seat_ids;
    standings json;
    whole_room text;
    yous json[];
    pad json[];
    seen record;
BEGIN
    IF held BETWEEN stored.room_version AND stored.version AND game.kind IS NOT NULL THEN
        standings := array_to_json(ARRAY(SELECT ARRAY[seat_id, score, place] FROM standings(room)));
    ELSE
        closings := closings_for(room, connection_ids, seat_ids);
        IF closings <> '{}' THEN
            viewers := ARRAY(
                SELECT seat FROM unnest(connection_ids, seat_ids) AS asked (connection, seat) WHERE NOT closings ? connection::text
            );
        END IF;
        whole_room := left(room_view(stored)::text, -1) || ', "seats": ' || seats_view(room)::text || '}';
        yous := yous_view(stored, viewers);
        pad := ARRAY(SELECT sheet_count(room, id, NULL) FROM doodles(stored));
    END IF;
    seen := game_parts(game, viewers);
    RETURN json_build_object(
        'version', coalesce(stored.version, 0),
        'now', unix_ms(game_now()),
        'last_line', coalesce(stored.last_line, 0),
        'closings', closings,
        'room', whole_room,
        'yous', coalesce(yous, '{}'),
        'pad', coalesce(pad, '{}'),
        'standings', standings,
        'game', coalesce(seen.shared, 'null'),
        'parts', coalesce(seen.parts, '{}'),
        'public_sheet', seen.public_sheet,
        'own_sheets', coalesce(seen.own_sheets, '{}'),
        'paused', game.paused_at IS NOT NULL
    );
END
$$;
