-- Hands in the notes of all but the writers who are still waited for. What was typed counts, and a list gives the rest.
CREATE FUNCTION who_am_i_fill_notes(game games, waited_for integer[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    note record;
BEGIN
    FOR note IN
        SELECT writer_id, draft.id AS draft, has_content(draft) AS is_typed,
            jsonb_build_object('name', (seat_by_id(room, seat_id)).name) AS wearer
        FROM who_am_i_notes AS unwritten, piece_in_hand(room, writer_id) AS draft
        WHERE unwritten.room_id = room AND piece IS NULL AND writer_id <> ALL (waited_for)
        ORDER BY is_typed DESC, position
    LOOP
        IF note.is_typed THEN
            PERFORM who_am_i_stick_note(game, note.writer_id, note.draft);
            PERFORM tell_player(room, note.writer_id, 'note_stuck', 'What you had typed went on the note for {{name}}.', note.wearer);
        ELSE
            PERFORM who_am_i_stick_note(game, note.writer_id, who_am_i_draw_character(game));
            PERFORM tell_player(room, note.writer_id, 'note_filled',
                'Your note for {{name}} was blank, so it was filled from the list.', note.wearer);
        END IF;
    END LOOP;
    IF waited_for = '{}' THEN
        PERFORM collect_tasks(room), enter_phase(room, 'countdown', 5);
    END IF;
END
$$;
