-- Someone who stands in may change the lock and the language. The rest can rename people, wipe the pad or show the code.
CREATE FUNCTION command_options(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    stored rooms;
    wanted rooms;
BEGIN
    PERFORM require_host(seat);
    PERFORM require_appointed_host(seat) WHERE message - '{id, type, locked, language}'::text[] <> '{}';
    SELECT * INTO stored FROM rooms WHERE id = seat.room_id;
    wanted := jsonb_populate_record(
        stored, CASE WHEN message ? 'classroom' THEN class_options((message -> 'classroom')::boolean) ELSE '{}' END
    );
    wanted := jsonb_populate_record(wanted, message - 'id');
    wanted.topic := CASE
        WHEN length(wanted.topic) > 600 OR NOT is_blank(wanted.topic) THEN clean_line(wanted.topic, 60)
    END;
    PERFORM require_options(stored, wanted);
    UPDATE rooms SET
        locked = wanted.locked, auto_admit = wanted.auto_admit, listed = wanted.listed, topic = wanted.topic,
        hide_code = wanted.hide_code, language = wanted.language, classroom = wanted.classroom,
        host_starts = wanted.host_starts, votes = wanted.votes, chat = wanted.chat, filtered = wanted.filtered,
        dealt_names = wanted.dealt_names, refereed = wanted.refereed, host_admits = wanted.host_admits,
        awaits_options = false
    WHERE id = seat.room_id;
    PERFORM note_setup_change(seat.room_id, ARRAY(
        SELECT 'options.' || key FROM jsonb_each(to_jsonb(wanted))
        WHERE (message - 'id') ? key OR value <> (SELECT to_jsonb(stored)) -> key
        UNION SELECT 'options.pad' WHERE message ?| '{pad, classroom}'
    ));
    PERFORM deal_names(stored, wanted);
    IF wanted.classroom <> stored.classroom THEN
        PERFORM switch_class_settings(seat.room_id, wanted.classroom);
    END IF;
    PERFORM set_pad(stored, (message -> 'pad')::boolean);
    IF NOT wanted.votes THEN
        DELETE FROM removal_votes WHERE room_id = seat.room_id;
    END IF;
END
$$;
