-- Those who have not guessed yet and still have a place in the room, unless they chose to leave it.
CREATE FUNCTION who_am_i_seekers(game games) RETURNS TABLE (seat_id integer, spot integer, connected boolean)
LANGUAGE sql STABLE AS $$
    SELECT note.seat_id, note.position, seats.status = 'connected'
    FROM who_am_i_notes AS note
    JOIN seats ON seats.room_id = note.room_id AND seats.id = note.seat_id
    WHERE note.room_id = game.room_id AND note.place IS NULL AND seats.status IN ('connected', 'away')
        AND NOT seats.walked_out
$$;
