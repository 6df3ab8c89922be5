-- Asked before a worker spends time on an upload.
CREATE FUNCTION require_host_token(typed text, token bytea) RETURNS void
LANGUAGE sql SET search_path FROM CURRENT AS $$
    SELECT require_appointed_host(seat_by_token(find_room(typed), token))
$$;
