-- For skipping and ending, which cannot be undone. Someone who stands in may not do that behind the backs of players who
-- have dropped out, if they came or borrowed their seat after the game began.
CREATE FUNCTION require_game_host(seat seats, game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_host(seat);
    PERFORM require_appointed_host(seat)
    WHERE (seat.id >= game.first_seat OR is_lent(seat))
        AND EXISTS (SELECT FROM players(game.room_id) WHERE status = 'away' AND NOT walked_out);
END
$$;
