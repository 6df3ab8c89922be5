-- Only the reviewer's own word ends a review with the drawings shown. Without it, the round is passed over.
CREATE FUNCTION showdown_on_deadline(game games, timer text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    CASE game.phase
        WHEN 'prompting' THEN PERFORM showdown_begin_drawing(game);
        WHEN 'drawing' THEN PERFORM showdown_end_drawing(game);
        WHEN 'judging' THEN PERFORM showdown_begin_final(game);
        WHEN 'final' THEN PERFORM showdown_begin_result(game);
        WHEN 'result' THEN PERFORM showdown_hang(game), showdown_next_round(game);
        WHEN 'review' THEN
            IF timer = 'skip' AND acting_host(game.room_id) = appointed_host(game.room_id) THEN
                PERFORM showdown_enter_drawings(game);
            ELSE
                PERFORM showdown_show_drawings(game, '{}'), showdown_next_round(game);
            END IF;
    END CASE;
END
$$;
