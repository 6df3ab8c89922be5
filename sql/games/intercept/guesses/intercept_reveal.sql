CREATE FUNCTION intercept_reveal(game games, turn intercept_turns) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    UPDATE intercept_turns SET
        own_guess = coalesce(own_guess, intercept_commonest_code(game, team)),
        rival_guess = coalesce(rival_guess, intercept_commonest_code(game, intercept_rival(team))),
        right_proposers = ARRAY(
            SELECT seat_id FROM intercept_proposals WHERE room_id = turn.room_id AND code = turn.code AND NOT along
            ORDER BY place
        ),
        revealed = true
    WHERE room_id = turn.room_id AND round = turn.round AND team = turn.team;
    DELETE FROM intercept_proposals WHERE room_id = game.room_id;
    PERFORM tell_player(game.room_id, seat_id, 'guess_made', 'Your team settled on a guess while you were away.')
    FROM intercept_members
    WHERE room_id = game.room_id AND seat_id <> turn.codemaster_id AND (team = turn.team OR turn.round > 1)
        AND is_absent(room_id, seat_id);
    PERFORM enter_phase(game.room_id, 'result', 8);
END
$$;
