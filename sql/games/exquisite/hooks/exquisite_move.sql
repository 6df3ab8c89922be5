-- `done` hands a part in, and `resume` takes it back.
CREATE FUNCTION exquisite_move(game games, seat integer, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    held exquisite_parts := exquisite_required_part(game, seat);
BEGIN
    UPDATE exquisite_parts SET done = (move ->> 'move' = 'done')
    WHERE (room_id, figure, part) = (game.room_id, held.figure, held.part);
END
$$;
