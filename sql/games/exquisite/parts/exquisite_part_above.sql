-- A row of nulls above a head.
CREATE FUNCTION exquisite_part_above(game games, held pieces) RETURNS pieces
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN piece_by_id(game.room_id, (
        SELECT piece FROM exquisite_parts
        WHERE (room_id, figure, part) = (game.room_id, held.group_no, array_position(exquisite_phases(), game.phase) - 1)
    ));
END
$$;
