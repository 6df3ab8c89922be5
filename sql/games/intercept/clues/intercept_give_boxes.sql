-- Each codemaster who has a new code gets the task of writing its three clues.
CREATE FUNCTION intercept_give_boxes(room bigint) RETURNS void
LANGUAGE sql AS $$
    SELECT give_tasks(room, ARRAY[codemaster_id], 'write', boxes => 3) FROM intercept_turns WHERE room_id = room AND clue_pieces IS NULL;
    UPDATE intercept_turns SET clue_pieces = ARRAY(SELECT id FROM pieces_in_hand(room) WHERE maker_id = codemaster_id ORDER BY id)
    WHERE room_id = room AND clue_pieces IS NULL
$$;
