-- The ink under a drawer's open sheet, from the bottom up. It is for the worker to paint and tear, and must go no further.
CREATE FUNCTION read_underlay(typed text, token bytea, wanted bigint) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    seat seats := seat_by_token(find_room(typed), token);
    sheet sheets;
BEGIN
    SELECT * INTO sheet FROM sheets
    WHERE room_id = seat.room_id AND id = wanted AND drawer_id = seat.id AND open AND lies_on IS NOT NULL;
    IF NOT FOUND THEN
        PERFORM refuse('no_sheet', 'This game has no such drawing.');
    END IF;
    RETURN jsonb_build_object('width', sheet.width, 'height', sheet.height, 'layers', ARRAY(
        SELECT jsonb_build_object('ink', encode(joined_ink(seat.room_id, (layer).id), 'base64'), 'torn', torn)
        FROM layers_under(seat.room_id, sheet.id)
        ORDER BY depth DESC
    ));
END
$$;
