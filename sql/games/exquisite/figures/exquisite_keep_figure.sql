-- Any worker would stitch the same figure, so the first to finish is kept, unless the figure has changed meanwhile.
-- A full room keeps none, and its figures are stitched each time.
CREATE FUNCTION exquisite_keep_figure(summary_key uuid, wanted integer, stitched bytea, painted integer) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    summary summaries := find_summary(summary_key);
BEGIN
    PERFORM lock_room(summary.room_id);
    IF painted = exquisite_figure_edition(summary_key, wanted) AND space_left(summary.room_id) > 0 THEN
        INSERT INTO paintings (room_id, first_step, number, edition, png)
        VALUES (summary.room_id, summary.first_step, wanted, painted, stitched)
        ON CONFLICT (room_id, first_step, number) DO UPDATE SET edition = painted, png = stitched
        WHERE paintings.edition < painted;
        PERFORM charge_room(summary.room_id, length(stitched)) WHERE FOUND;
    END IF;
END
$$;
