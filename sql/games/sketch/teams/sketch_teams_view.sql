-- Null when each plays for themselves. Equal scores share a place; a team whose players were all removed has none.
CREATE FUNCTION sketch_teams_view(game games) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT jsonb_agg(to_jsonb(shown) ORDER BY team)
        FROM (
            SELECT team, score, to_beat, rank() OVER (ORDER BY score DESC) AS place, array_agg(id ORDER BY id) AS seats
            FROM sketch_teams JOIN sketch_members USING (room_id, team)
            JOIN seats ON seats.room_id = game.room_id AND seats.id = seat_id
            WHERE sketch_teams.room_id = game.room_id AND status <> 'removed'
            GROUP BY team, score, to_beat
        ) AS shown
    );
END
$$;
