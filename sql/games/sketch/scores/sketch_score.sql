-- A member's points go to the team, and so to everyone in it.
CREATE FUNCTION sketch_score(game games, seat integer, points integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    side integer := sketch_team_of(game, seat);
BEGIN
    IF side IS NULL THEN
        PERFORM add_score(game.room_id, seat, points);
    ELSIF points > 0 THEN
        UPDATE sketch_teams SET score = score + points WHERE room_id = game.room_id AND team = side;
        PERFORM add_score(game.room_id, seat_id, points) FROM sketch_members WHERE room_id = game.room_id AND team = side;
    END IF;
END
$$;
