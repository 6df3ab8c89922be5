CREATE FUNCTION showdown_end_drawing(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM collect_tasks(game.room_id);
    IF (SELECT host_admits FROM rooms WHERE id = game.room_id) AND EXISTS (SELECT FROM showdown_drawings(game)) THEN
        PERFORM enter_phase(game.room_id, 'review', 600);
    ELSE
        PERFORM showdown_enter_drawings(game);
    END IF;
END
$$;
