-- The one door to pictures after a game: a summary's key reaches the figures of its own game.
CREATE FUNCTION exquisite_figure_parts(summary summaries, wanted integer) RETURNS SETOF pieces
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY SELECT * FROM summary_pieces(summary) WHERE summary.kind = 'exquisite' AND number = wanted;
    IF NOT FOUND OR wanted NOT IN (SELECT exquisite_shown_figures(summary.room_id, summary.first_step, summary.game ->> 'ending'))
    THEN
        PERFORM refuse('no_sheet', 'This game has no such drawing.');
    END IF;
END
$$;
