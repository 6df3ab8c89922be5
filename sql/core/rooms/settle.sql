-- Every change that a view could show ends here. For `only_play`, see `publish`.
CREATE FUNCTION settle(room bigint, only_play boolean DEFAULT false) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF NOT only_play OR (running_game(room)).kind IS NULL THEN
        PERFORM settle_seats(room);
        PERFORM settle_referee(room);
    END IF;
    PERFORM settle_game(room);
    PERFORM publish(room, only_play);
END
$$;
