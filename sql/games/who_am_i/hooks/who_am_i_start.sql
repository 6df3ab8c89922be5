-- A random circle, in which each player writes for the next, unless the notes are dealt from the room's own list.
CREATE FUNCTION who_am_i_start(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    circle integer[] := ARRAY(SELECT id FROM players(game.room_id) ORDER BY dice(), id);
    wearer integer;
BEGIN
    INSERT INTO who_am_i_notes (room_id, seat_id, position, writer_id)
    SELECT game.room_id, circle[place], place, coalesce(circle[place - 1], circle[cardinality(circle)])
    FROM generate_subscripts(circle, 1) AS place;
    IF game.settings ->> 'own_words' = 'only' AND (SELECT word_count FROM rooms WHERE id = game.room_id) > 0 THEN
        FOREACH wearer IN ARRAY circle LOOP
            UPDATE who_am_i_notes SET piece = who_am_i_draw_character(game) WHERE room_id = game.room_id AND seat_id = wearer;
        END LOOP;
        PERFORM enter_phase(game.room_id, 'countdown', 5);
    ELSE
        PERFORM give_tasks(game.room_id, circle, 'write'), enter_phase(game.room_id, 'assigning', 90);
    END IF;
END
$$;
