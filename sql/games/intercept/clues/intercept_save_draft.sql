-- Keeps what has been typed so far, clues or tiebreak answers, to count if time runs out. Given a place, only that clue changes.
CREATE FUNCTION intercept_save_draft(game games, seat integer, made_at integer, typed text[], place integer) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF game.phase = 'tiebreak' THEN
        PERFORM require_step(game, made_at);
        PERFORM intercept_merge_answers(game, seat, typed);
    ELSE
        PERFORM intercept_turn_to_write(game, seat, made_at);
        PERFORM write_in_box(game.room_id, seat, words[box - coalesce(place, 1) + 1], box)
        FROM intercept_clean_texts(typed[1:3]) AS words, generate_series(coalesce(place, 1), coalesce(place, 3)) AS box;
    END IF;
END
$$;
