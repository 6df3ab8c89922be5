-- Saves a picture as a seat's part, and hands it in at once.
CREATE FUNCTION exquisite_hand_in_picture(game games, seat integer, png bytea, peep bytea, is_blank boolean) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    held pieces := exquisite_required_part(game, seat);
BEGIN
    PERFORM exquisite_require_in_hand(held);
    PERFORM store_upload(held, png, peep, is_blank, NULL);
    PERFORM work_on_task(game, seat, '{"move": "done"}');
END
$$;
