CREATE FUNCTION telephone_end_looks(game games, timer text) RETURNS void
LANGUAGE sql AS $$
    SELECT show_sheet(game.room_id, given.sheet_id, '{}')
    FROM telephone_places, piece_by_id(game.room_id, (piece_in_hand(game.room_id, seat_id)).follows) AS given
    WHERE telephone_places.room_id = game.room_id AND look = timer
$$;
