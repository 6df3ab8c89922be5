-- The connected players, each with their team if they have one.
CREATE FUNCTION sketch_present(game games) RETURNS TABLE (seat_id integer, team integer)
LANGUAGE sql STABLE AS $$
    SELECT player.id, member.team
    FROM connected_players(game.room_id) AS player
    LEFT JOIN sketch_members AS member ON member.room_id = game.room_id AND member.seat_id = player.id
$$;
