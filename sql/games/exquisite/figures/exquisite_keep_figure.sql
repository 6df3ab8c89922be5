-- Any worker would stitch the same figure, so the first to finish is kept, unless the figure has changed meanwhile.
-- A full room keeps none, and its figures are stitched each time.
CREATE FUNCTION exquisite_keep_figure(summary_key uuid, wanted integer, png bytea, edition integer) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    shown exquisite_figures := exquisite_figure_by_key(summary_key, wanted);
BEGIN
    PERFORM lock_room(shown.room_id);
    IF edition = exquisite_figure_edition(summary_key, wanted) AND space_left(shown.room_id) > 0 THEN
        UPDATE exquisite_figures SET stitched = png, stitched_edition = edition
        WHERE (room_id, first_step, figure) = (shown.room_id, shown.first_step, wanted) AND stitched_edition < edition;
        PERFORM charge_room(shown.room_id, length(png)) WHERE FOUND;
    END IF;
END
$$;
