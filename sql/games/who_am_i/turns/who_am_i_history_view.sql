-- A player's own answered turns, or only the last of them. Once the game is over, everybody's.
CREATE FUNCTION who_am_i_history_view(game games, viewer integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT coalesce(jsonb_agg(shown ORDER BY number), '[]')
        FROM (
            SELECT number, who_am_i_turn_view(game, who_am_i_turns) AS shown
            FROM who_am_i_turns
            WHERE room_id = game.room_id AND text IS NOT NULL
                AND (game.phase = 'finished' OR (seat_id = viewer AND answer IS NOT NULL))
            ORDER BY number DESC
            LIMIT CASE WHEN game.phase <> 'finished' AND NOT (game.settings -> 'history')::boolean THEN 1 END
        ) AS remembered
    );
END
$$;
