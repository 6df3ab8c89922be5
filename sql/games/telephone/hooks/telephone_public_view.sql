CREATE FUNCTION telephone_public_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    RETURN telephone_task_view(game, telephone_mode(game.settings), NULL, NULL) || jsonb_build_object(
        'round', state.round,
        'rounds', state.rounds,
        'working', working_seats(game.room_id),
        'done', done_seats(game.room_id),
        'joining', ARRAY(SELECT seat_id FROM telephone_takeovers(game) WHERE state.chains IS NULL ORDER BY seat_id)
    ) || CASE WHEN game.phase = 'album' THEN jsonb_build_object('album', telephone_album_view(game)) ELSE '{}' END;
END
$$;
