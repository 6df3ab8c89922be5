-- Only the first draft changes a view.
CREATE FUNCTION exquisite_save_draft(
    typed text, token bytea, at_step integer, new_png bytea, new_peep bytea, is_blank boolean, new_ink bytea
) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := lock_room(find_room(typed));
    held pieces := exquisite_part_by_token(room, token, at_step);
BEGIN
    PERFORM exquisite_require_in_hand(held);
    PERFORM store_upload(held, new_png, new_peep, is_blank, new_ink);
    PERFORM publish(room) WHERE NOT held.uploaded;
    PERFORM note_activity(room);
END
$$;
