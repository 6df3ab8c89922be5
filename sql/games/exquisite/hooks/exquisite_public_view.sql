CREATE FUNCTION exquisite_public_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN exquisite_part_view(game, NULL) || jsonb_build_object(
        'drawing', working_seats(game.room_id),
        'done', done_seats(game.room_id),
        'repeat', EXISTS (SELECT FROM exquisite_parts JOIN tasks USING (room_id, piece) WHERE room_id = game.room_id AND stand_in)
    );
END
$$;
