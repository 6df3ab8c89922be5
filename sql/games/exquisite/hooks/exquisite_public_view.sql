CREATE FUNCTION exquisite_public_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN exquisite_part_view(game, NULL) || jsonb_build_object(
        'drawing', exquisite_still_drawing(game),
        'done', ARRAY(
            SELECT artist_id FROM exquisite_parts WHERE room_id = game.room_id AND step = game.step AND done ORDER BY 1
        ),
        'repeat', EXISTS (SELECT FROM exquisite_parts WHERE room_id = game.room_id AND step = game.step AND stand_in)
    ) || CASE WHEN game.phase = 'finished' THEN jsonb_build_object('figures', exquisite_gallery(game)) ELSE '{}' END;
END
$$;
