-- The one door to pictures after a game: a summary's key reaches the figures of its own game.
CREATE FUNCTION exquisite_figure_by_key(summary_key uuid, wanted integer) RETURNS exquisite_figures
LANGUAGE plpgsql AS $$
DECLARE
    summary summaries := find_summary(summary_key);
    shown exquisite_figures;
BEGIN
    IF NOT summary.game @> jsonb_build_object(
        'kind', 'exquisite', 'figures', jsonb_build_array(jsonb_build_object('figure', wanted))
    ) THEN
        PERFORM refuse('no_sheet', 'This game has no such drawing.');
    END IF;
    SELECT * INTO shown FROM exquisite_figures
    WHERE room_id = summary.room_id AND figure = wanted AND first_step < summary.step
    ORDER BY first_step DESC
    LIMIT 1;
    RETURN shown;
END
$$;
