-- What only a team may know, what only a codemaster may, and both teams' keywords for the referee. While a result shows,
-- `code` stays the one that was revealed, even for the codemaster who holds the next.
CREATE FUNCTION intercept_private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE sql STABLE AS $$
    SELECT
        ARRAY(SELECT seat_id FROM intercept_members WHERE room_id = game.room_id AND team = side),
        jsonb_strip_nulls(jsonb_build_object(
            'your_team', side,
            'keywords', held.keywords,
            'proposals', CASE WHEN game.phase = 'guessing' THEN ARRAY(
                SELECT jsonb_build_object('seat', seat_id, 'code', code)
                FROM intercept_proposals JOIN intercept_members USING (room_id, seat_id)
                WHERE room_id = game.room_id AND team = side
                ORDER BY place
            ) END,
            'guess', CASE WHEN game.phase = 'guessing' THEN intercept_locked_guess(intercept_turn(game), side) END,
            'cursors', CASE WHEN game.phase = 'tiebreak' THEN ARRAY(
                SELECT jsonb_build_object('seat', seat_id, 'place', cursor_place)
                FROM intercept_members
                WHERE room_id = game.room_id AND team = side AND cursor_place IS NOT NULL
                ORDER BY seat_id
            ) END,
            'answers', CASE WHEN game.phase = 'tiebreak' THEN held.answers END
        ))
    FROM unnest(ARRAY['a', 'b']) AS side
    LEFT JOIN intercept_teams AS held ON held.room_id = game.room_id AND held.team = side
    WHERE game.phase <> 'finished'
    UNION ALL
    SELECT ARRAY[codemaster_id], jsonb_strip_nulls(jsonb_build_object(
        'code', CASE WHEN game.phase <> 'result' THEN code END,
        'your_turn', jsonb_build_object('code', code, 'clues', intercept_clues(turn), 'handed_in', NOT intercept_is_unwritten(turn))
    ))
    FROM intercept_turns AS turn
    WHERE room_id = game.room_id AND codemaster_id = ANY (viewers) AND NOT revealed AND game.phase <> 'finished'
    UNION ALL
    SELECT ARRAY[referee], jsonb_build_object('teams', jsonb_object_agg(
        side, intercept_team_view(game, intercept_turn(game), side) || jsonb_strip_nulls(jsonb_build_object(
            'keywords', (SELECT keywords FROM intercept_teams WHERE room_id = game.room_id AND team = side)
        ))
    ))
    FROM unnest(referees(game)) AS referee, unnest(ARRAY['a', 'b']) AS side
    GROUP BY referee
$$;
