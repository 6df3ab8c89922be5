CREATE FUNCTION command_use_words(seat seats, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    offered word_lists;
BEGIN
    PERFORM require_appointed_host(seat);
    SELECT * INTO offered FROM word_lists WHERE name = message ->> 'list';
    IF NOT FOUND THEN
        PERFORM refuse('no_word_list', 'This server has no word list of that name.');
    END IF;
    PERFORM replace_room_words(seat.room_id, offered.words, offered.others, offered.notes);
END
$$;
