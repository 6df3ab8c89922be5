CREATE FUNCTION settle_referee(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    referee integer;
BEGIN
    UPDATE rooms SET referee_id = fit_referee(rooms)
    WHERE id = room AND referee_id IS DISTINCT FROM fit_referee(rooms)
    RETURNING referee_id INTO referee;
    IF referee IS NOT NULL THEN
        PERFORM announce_seat(
            seat_by_id(room, referee), 'referee', '{{name}} is the referee, and sees the secret words and all chat.'
        );
    ELSIF FOUND THEN
        PERFORM announce(room, 'no_referee', 'There is no referee now.');
    END IF;
END
$$;
