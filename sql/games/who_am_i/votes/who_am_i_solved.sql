-- The notes that were guessed, and the turns that each took. One that was filled from the list has no writer.
CREATE FUNCTION who_am_i_solved(game games) RETURNS TABLE (seat_id integer, writer_id integer, turns numeric)
LANGUAGE sql STABLE AS $$
    SELECT seat_id, (piece_by_id(room_id, piece)).maker_id,
        (SELECT count(kind)::numeric FROM who_am_i_turns WHERE room_id = game.room_id AND seat_id = note.seat_id)
    FROM who_am_i_notes AS note
    WHERE room_id = game.room_id AND place IS NOT NULL
$$;
