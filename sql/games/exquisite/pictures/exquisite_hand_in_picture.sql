-- Saves a picture as a seat's part, and hands it in at once.
CREATE FUNCTION exquisite_hand_in_picture(game games, seat integer, png bytea, peep bytea, is_blank boolean) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    held exquisite_parts := exquisite_required_part(game, seat);
BEGIN
    IF held.done THEN
        PERFORM refuse('wrong_phase', 'You have handed this part in.');
    END IF;
    PERFORM exquisite_store_picture(game, held, png, peep, is_blank, NULL);
    PERFORM exquisite_move(game, seat, '{"move": "done"}');
END
$$;
