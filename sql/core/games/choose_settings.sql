-- Changes what the room's next game of this kind is set to.
CREATE FUNCTION choose_settings(room bigint, kind text, changes jsonb) RETURNS void
LANGUAGE sql AS $$
    UPDATE rooms
    SET chosen_settings = chosen_settings || jsonb_build_object(kind, coalesce(chosen_settings -> kind, '{}') || changes)
    WHERE id = room
$$;
