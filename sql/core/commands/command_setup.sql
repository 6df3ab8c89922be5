-- A `reset` first puts every game's settings back to their defaults, as a saved setup needs.
CREATE FUNCTION command_setup(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_host(seat);
    IF (message -> 'reset')::boolean THEN
        PERFORM require_appointed_host(seat);
        PERFORM note_setup_change(id, changed_by_others || ARRAY(
            SELECT kind || '.' || jsonb_object_keys(settings) FROM jsonb_each(chosen_settings) AS chosen (kind, settings)
        ))
        FROM rooms WHERE id = seat.room_id;
        UPDATE rooms SET chosen_settings = '{}' WHERE id = seat.room_id;
    END IF;
    PERFORM change_setup(seat, message);
END
$$;
