-- Any worker would paint the same, so the picture is kept unless it has changed meanwhile. A full room keeps none.
CREATE FUNCTION keep_painting(summary_key uuid, wanted integer, painted bytea, as_of integer) RETURNS void
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    summary summaries := find_summary(summary_key);
    freed integer;
BEGIN
    PERFORM lock_room(summary.room_id);
    IF as_of = painting_edition(summary_key, wanted) AND (space_left(summary.room_id) > 0 OR painted = '') THEN
        DELETE FROM paintings WHERE (room_id, first_step, number) = (summary.room_id, summary.first_step, wanted)
        RETURNING length(png) INTO freed;
        INSERT INTO paintings (room_id, first_step, number, edition, png)
        VALUES (summary.room_id, summary.first_step, wanted, as_of, painted);
        PERFORM charge_room(summary.room_id, length(painted) - coalesce(freed, 0));
    END IF;
END
$$;
