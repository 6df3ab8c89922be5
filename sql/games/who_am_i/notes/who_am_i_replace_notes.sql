-- A note that is taken down is blank again while notes are being written. Later its wearer gets a character from the list,
-- unless they have guessed.
CREATE FUNCTION who_am_i_replace_notes(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    wearer seats;
BEGIN
    FOR wearer IN
        SELECT seats.* FROM who_am_i_notes AS note JOIN seats ON seats.room_id = room AND seats.id = note.seat_id
        WHERE note.room_id = room AND place IS NULL AND NOT has_content(piece_by_id(room, piece))
    LOOP
        UPDATE who_am_i_notes SET link_piece = NULL, piece = CASE WHEN game.phase <> 'assigning' THEN who_am_i_draw_character(game) END
        WHERE room_id = room AND seat_id = wearer.id;
        PERFORM announce_seat(wearer, 'note_replaced', '{{name}} has a new character, since the writer of the note was removed.')
        WHERE wearer.status <> 'removed';
    END LOOP;
END
$$;
