-- Whether a listed word is left once the harmless phrases have been taken out. Those are seldom needed.
CREATE FUNCTION is_rude(typed text, room_language text) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    read text := readings(typed);
BEGIN
    IF read IS NULL OR filter_entries_in(loosened(read), room_language, true) = '{}' THEN
        RETURN false;
    END IF;
    read := without_entries(read, filter_entries_in(read, room_language, false));
    RETURN filter_entries_in(loosened(read), room_language, true) <> '{}';
END
$$;
