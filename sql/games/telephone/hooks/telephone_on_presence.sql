-- At the pace `most`, the clock starts once more than half are done.
CREATE FUNCTION telephone_on_presence(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    working integer := cardinality(working_seats(game.room_id));
BEGIN
    IF game.phase = 'album' THEN
        RETURN;
    ELSIF working = 0 THEN
        PERFORM telephone_end_round(game);
        RETURN;
    END IF;
    IF game.settings ->> 'pace' = 'most' AND cardinality(done_seats(game.room_id)) > working THEN
        PERFORM start_timer(game.room_id, 'phase', 20);
    END IF;
    IF telephone_mode(game.settings) ->> 'handed' = 'glimpse' THEN
        PERFORM telephone_begin_looks(game);
    END IF;
END
$$;
