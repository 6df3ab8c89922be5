-- Drops a game's figures, for when it is given up with no summary.
CREATE FUNCTION exquisite_discard(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM close_sheets(game.room_id);
    DELETE FROM pieces WHERE (room_id, first_step) = (game.room_id, game.first_step);
END
$$;
