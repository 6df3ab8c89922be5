-- Returns how many words the room now has, and turns them on. `others` and `notes` are by word.
CREATE FUNCTION replace_room_words(room bigint, words text[], others jsonb, notes jsonb) RETURNS integer
LANGUAGE plpgsql AS $$
DECLARE
    -- Copies, since a stored value would be unpacked again for every word.
    by_word jsonb := others || '{}'::jsonb;
    note_by_word jsonb := notes || '{}'::jsonb;
    kept integer;
BEGIN
    DELETE FROM room_words WHERE room_id = room;
    INSERT INTO room_words (room_id, key, word, position, note, others)
    SELECT room, card_of(entry), entry, place, note_by_word ->> entry,
        CASE WHEN by_word ? entry THEN ARRAY(SELECT jsonb_array_elements_text(by_word -> entry)) END
    FROM unnest(words) WITH ORDINALITY AS entries (entry, place)
    WHERE fold(entry) <> ''
    ON CONFLICT DO NOTHING;
    GET DIAGNOSTICS kept = ROW_COUNT;
    IF kept = 0 THEN
        PERFORM refuse('empty_list', 'No words were found, so nothing was changed.');
    END IF;
    UPDATE rooms SET word_count = kept WHERE id = room;
    PERFORM switch_own_words(room, true);
    PERFORM note_setup_change(room, '{words}');
    RETURN kept;
END
$$;
