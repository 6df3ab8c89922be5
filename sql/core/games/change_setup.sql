-- Anyone may repeat what is set up; only the host may change it.
CREATE FUNCTION change_setup(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room rooms;
    kind text;
    changes jsonb := coalesce(message -> 'settings', '{}');
BEGIN
    SELECT * INTO room FROM rooms WHERE id = seat.room_id;
    kind := coalesce(message ->> 'game', next_kind(room));
    PERFORM require_fit(kind, message);
    IF kind <> next_kind(room) OR next_settings(room, kind) || changes <> next_settings(room, kind) THEN
        PERFORM require_host(seat);
        PERFORM filter_texts(room.id, changes);
        changes := with_absentees(room.id, room.chosen_settings -> kind, changes);
        UPDATE rooms SET next_game = kind WHERE id = room.id;
        PERFORM choose_settings(room.id, kind, changes);
        PERFORM note_setup_change(room.id, ARRAY(
            SELECT kind || '.' || jsonb_object_keys(changes) UNION ALL SELECT 'game' WHERE kind <> next_kind(room)
        ));
    END IF;
END
$$;
