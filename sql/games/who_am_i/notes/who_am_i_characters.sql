-- What the notes say. One that is blank, or was taken down, says null.
CREATE FUNCTION who_am_i_characters(game games) RETURNS TABLE (seat_id integer, persona text, link text, place integer)
LANGUAGE sql STABLE AS $$
    SELECT seat_id, (piece_by_id(room_id, piece)).text, (piece_by_id(room_id, link_piece)).text, place
    FROM who_am_i_notes
    WHERE room_id = game.room_id
$$;
