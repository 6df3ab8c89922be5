-- Hands a writer's note in, in place of any that they handed in before.
CREATE FUNCTION who_am_i_stick_note(game games, writer integer, persona integer, link text DEFAULT NULL) RETURNS void
LANGUAGE sql AS $$
    DELETE FROM pieces
    WHERE room_id = game.room_id AND id = (SELECT link_piece FROM who_am_i_notes WHERE room_id = game.room_id AND writer_id = writer);
    UPDATE who_am_i_notes SET piece = persona, link_piece = CASE WHEN link IS NOT NULL THEN add_piece(room_id, writer, link) END
    WHERE room_id = game.room_id AND writer_id = writer;
    SELECT work_on_task(game, writer, '{"move": "done"}')
$$;
