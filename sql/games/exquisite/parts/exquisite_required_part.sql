CREATE FUNCTION exquisite_required_part(game games, seat integer) RETURNS pieces
LANGUAGE plpgsql AS $$
DECLARE
    held pieces := piece_in_hand(game.room_id, seat);
BEGIN
    IF held.id IS NULL OR game.kind <> 'exquisite' THEN
        PERFORM refuse('not_yours', 'You have nothing to do just now.');
    END IF;
    RETURN held;
END
$$;
