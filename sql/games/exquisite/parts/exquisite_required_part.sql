CREATE FUNCTION exquisite_required_part(game games, seat integer) RETURNS exquisite_parts
LANGUAGE plpgsql AS $$
DECLARE
    held exquisite_parts := exquisite_part(game, seat);
BEGIN
    IF held.figure IS NULL THEN
        PERFORM refuse('not_yours', 'You have nothing to draw just now.');
    END IF;
    RETURN held;
END
$$;
