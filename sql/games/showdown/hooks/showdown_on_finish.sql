-- A round that is cut short still hangs in the gallery, unless its drawings were yet to be reviewed.
CREATE FUNCTION showdown_on_finish(game games, _how text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM collect_tasks(game.room_id);
    IF game.phase = 'review' OR game.phase = 'drawing' AND (SELECT host_admits FROM rooms WHERE id = game.room_id) THEN
        PERFORM showdown_show_drawings(game, '{}');
    ELSE
        PERFORM showdown_hang(game);
    END IF;
END
$$;
