-- The role goes round the team in seat order, and skips the disconnected.
CREATE FUNCTION intercept_next_codemaster(game games, side text) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
DECLARE
    latest integer := (
        SELECT codemaster_id FROM intercept_turns WHERE room_id = game.room_id AND team = side ORDER BY round DESC LIMIT 1
    );
BEGIN
    RETURN (SELECT id FROM unnest(intercept_present(game, side)) AS id ORDER BY id <= latest, id LIMIT 1);
END
$$;
