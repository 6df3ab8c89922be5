-- It holds the words of someone who was removed.
CREATE FUNCTION who_am_i_is_disowned(note who_am_i_notes) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT note.persona IS NOT NULL AND NOT note.from_list AND erased FROM seats WHERE room_id = note.room_id AND id = note.writer_id
$$;
