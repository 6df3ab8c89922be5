-- What a drawer is told of the picture under their sheet: its layers or, if it is torn, where to fetch what is left.
CREATE FUNCTION underlay_view(room bigint, sheet integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT CASE
            WHEN torn IS NULL THEN jsonb_build_object('layers', layers_view(room, sheet))
            ELSE jsonb_build_object('torn', torn, 'picture', format(
                '/api/rooms/%s/sheets/%s/under?edition=%s', (SELECT code FROM rooms WHERE id = room), sheet,
                (SELECT sum((layer).edition) FROM layers_under(room, sheet))
            ))
        END
        FROM sheets
        WHERE room_id = room AND id = sheet AND lies_on IS NOT NULL
    );
END
$$;
