CREATE FUNCTION telephone_public_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state telephone_games := telephone_state(game);
    shown jsonb := telephone_task_view(game, NULL) || jsonb_build_object(
        'round', state.round, 'rounds', state.rounds, 'working', '[]'::jsonb, 'done', '[]'::jsonb, 'joining', '[]'::jsonb
    );
BEGIN
    IF game.phase = 'album' THEN
        RETURN shown || jsonb_build_object('album', telephone_album_view(game));
    ELSIF game.phase = 'finished' THEN
        RETURN shown || jsonb_build_object('chains', state.finished_chains, 'loved', ARRAY(
            SELECT jsonb_build_object('seat', seat_id, 'hearts', score) FROM game_players
            WHERE room_id = game.room_id AND score > 0
            ORDER BY score DESC, seat_id
        ));
    END IF;
    RETURN shown || jsonb_build_object(
        'working', telephone_in_hand(game),
        'done', ARRAY(SELECT seat_id FROM telephone_open_entries(game) WHERE done ORDER BY seat_id),
        'joining', ARRAY(SELECT seat_id FROM telephone_takeovers(game) ORDER BY seat_id)
    );
END
$$;
