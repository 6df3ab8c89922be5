-- A note that everyone may see is shown as its writer's pieces. One from the list is nobody's.
CREATE FUNCTION who_am_i_reveal_notes(game games, wearer integer DEFAULT NULL) RETURNS void
LANGUAGE sql AS $$
    UPDATE who_am_i_notes SET
        piece = add_piece(room_id, CASE WHEN NOT from_list THEN writer_id END, persona),
        link_piece = CASE WHEN link IS NOT NULL THEN add_piece(room_id, writer_id, link) END
    WHERE room_id = game.room_id AND seat_id = coalesce(wearer, seat_id) AND piece IS NULL AND persona IS NOT NULL
$$;
