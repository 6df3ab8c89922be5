-- What everyone may know of a team. Its keywords and answers come out when the game is over.
CREATE FUNCTION intercept_team_view(game games, in_play intercept_turns, side text) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    held intercept_teams;
    open_turn intercept_turns;
BEGIN
    SELECT * INTO held FROM intercept_teams WHERE room_id = game.room_id AND team = side;
    SELECT * INTO open_turn FROM intercept_turns
    WHERE room_id = game.room_id AND team = side AND NOT revealed AND game.phase <> 'finished';
    RETURN to_jsonb(intercept_tokens(game, side)) || jsonb_build_object(
        'seats', intercept_seats(game, side),
        'codemaster', open_turn.codemaster_id,
        'guessers', CASE WHEN game.phase = 'guessing' THEN intercept_guessers(game, in_play, side) ELSE '{}' END,
        'locked', CASE game.phase
            WHEN 'guessing' THEN intercept_locked_guess(in_play, side) IS NOT NULL
            WHEN 'tiebreak' THEN intercept_seats(game, side) && done_seats(game.room_id)
            ELSE false
        END
    ) || CASE WHEN game.phase <> 'finished' THEN '{}' ELSE jsonb_strip_nulls(jsonb_build_object(
        'keywords', held.keywords,
        'answers', held.answers,
        'marks', CASE WHEN held.answers IS NOT NULL THEN intercept_marks(held) END
    )) END;
END
$$;
