-- A summary's teams, less whoever has been removed since, and ranked again.
CREATE FUNCTION sketch_ranked_teams(summary summaries) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_agg(team ORDER BY team -> 'team')
    FROM (
        SELECT team || jsonb_build_object(
            'seats', array_agg(seat::integer ORDER BY seat), 'place', rank() OVER (ORDER BY team -> 'score' DESC)
        )
        FROM jsonb_array_elements(summary.game -> 'teams') AS team, jsonb_array_elements(team -> 'seats') AS seat
        WHERE seat::integer NOT IN (SELECT seat_id FROM standings(summary.room_id, summary.key) WHERE is_out)
        GROUP BY team
    ) AS ranked (team)
$$;
