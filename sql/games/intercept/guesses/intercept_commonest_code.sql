-- The earliest wins a tie. Null with no proposal.
CREATE FUNCTION intercept_commonest_code(game games, side text) RETURNS integer[]
LANGUAGE sql STABLE AS $$
    SELECT code FROM intercept_proposals JOIN intercept_members USING (room_id, seat_id)
    WHERE room_id = game.room_id AND team = side
    GROUP BY code
    ORDER BY count(*) DESC, min(place)
    LIMIT 1
$$;
