-- The latest round; a row of nulls before the first.
CREATE FUNCTION sketch_round(game games) RETURNS sketch_rounds
LANGUAGE plpgsql STABLE AS $$
DECLARE
    latest sketch_rounds;
BEGIN
    SELECT * INTO latest FROM sketch_rounds WHERE room_id = game.room_id ORDER BY number DESC LIMIT 1;
    RETURN latest;
END
$$;
