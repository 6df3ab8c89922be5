-- Brings votes, the queue, the door and the host's role in line with who is here.
CREATE FUNCTION settle_seats(room bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM settle_votes(room);
    PERFORM settle_queue(room);
    PERFORM settle_door(room);
    PERFORM settle_host(room);
END
$$;
