-- However it ends, everything is shown. Hearts are the score.
CREATE FUNCTION telephone_on_finish(game games, _how text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF (telephone_state(game)).chains IS NULL THEN
        PERFORM telephone_collect(game);
        PERFORM telephone_bind(game);
    END IF;
    PERFORM show_sheet(game.room_id, sheet) FROM telephone_entries
    WHERE room_id = game.room_id AND sheet IS NOT NULL AND NOT shown;
    UPDATE telephone_entries SET shown = true WHERE room_id = game.room_id AND NOT shown;
    UPDATE telephone_games SET finished_chains = telephone_chains_view(game) WHERE room_id = game.room_id;
    PERFORM add_score(game.room_id, author_id, sum(hearts)::integer) FROM telephone_loved(game) GROUP BY author_id;
END
$$;
