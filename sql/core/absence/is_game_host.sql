-- Who may skip and end, which cannot be undone. Someone who stands in may not do that behind the backs of players who
-- have dropped out, if they came or borrowed their seat after the game began.
CREATE FUNCTION is_game_host(seat seats, game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN is_appointed_host(seat) OR is_host(seat) AND (
        (seat.id >= game.first_seat OR is_lent(seat))
        AND EXISTS (SELECT FROM players(game.room_id) WHERE status = 'away' AND NOT walked_out)
    ) IS NOT TRUE;
END
$$;
