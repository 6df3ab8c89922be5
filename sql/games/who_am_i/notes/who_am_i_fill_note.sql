-- What its writer had typed counts, unless they were removed. Otherwise the character comes from a list.
CREATE FUNCTION who_am_i_fill_note(game games, note who_am_i_notes) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    written text := (
        SELECT note.draft FROM seats WHERE room_id = game.room_id AND id = note.writer_id AND status <> 'removed'
    );
    is_unwritten boolean := written IS NULL;
    wearer jsonb := (SELECT jsonb_build_object('name', name) FROM seats WHERE room_id = game.room_id AND id = note.seat_id);
BEGIN
    IF written IS NOT NULL THEN
        PERFORM tell_player(game.room_id, note.writer_id, 'note_stuck',
            'What you had typed went on the note for {{name}}.', wearer);
    ELSE
        written := who_am_i_draw_character(game);
        PERFORM tell_player(game.room_id, note.writer_id, 'note_filled',
            'Your note for {{name}} was blank, so it was filled from the list.', wearer);
    END IF;
    UPDATE who_am_i_notes SET persona = written, from_list = is_unwritten
    WHERE room_id = game.room_id AND seat_id = note.seat_id;
END
$$;
