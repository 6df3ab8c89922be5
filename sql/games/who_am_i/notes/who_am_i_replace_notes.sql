-- A note goes with its writer's removal. If it has yet to be guessed, its wearer gets a character from the list.
CREATE FUNCTION who_am_i_replace_notes(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    wearer seats;
BEGIN
    FOR wearer IN
        SELECT seats.* FROM who_am_i_notes AS note JOIN seats ON seats.room_id = room AND seats.id = note.seat_id
        WHERE note.room_id = room AND piece IS NULL AND who_am_i_is_disowned(note)
    LOOP
        UPDATE who_am_i_notes SET link = NULL, from_list = true, persona = draw_word(game, 'off', NULL, ARRAY(
            SELECT persona FROM who_am_i_notes WHERE room_id = room AND persona IS NOT NULL
        ))
        WHERE room_id = room AND seat_id = wearer.id;
        PERFORM announce_seat(wearer, 'note_replaced', '{{name}} has a new character, since the writer of the note was removed.')
        WHERE wearer.status <> 'removed';
    END LOOP;
END
$$;
