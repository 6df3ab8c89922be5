-- Whoever only opened a link first cannot cut its room off from it.
CREATE FUNCTION make_link(typed text, token bytea, link bytea) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    room bigint := lock_room(find_room(typed));
BEGIN
    IF NOT is_owner(seat_by_token(room, token)) THEN
        PERFORM refuse('not_owner', 'Only the owner can make a standing link.');
    END IF;
    UPDATE rooms SET standing_link = link, maker_arrived = true, awaits_options = false
    WHERE id = room AND (standing_link IS NULL OR maker_arrived);
    IF NOT FOUND THEN
        PERFORM refuse('has_link', 'This room belongs to a standing link that someone else made.');
    END IF;
END
$$;
