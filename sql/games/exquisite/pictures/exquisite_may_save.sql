-- Asked before a worker spends time on an upload.
CREATE FUNCTION exquisite_may_save(typed text, token bytea, at_step integer) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    PERFORM exquisite_require_in_hand(exquisite_part_by_token(find_room(typed), token, at_step));
END
$$;
