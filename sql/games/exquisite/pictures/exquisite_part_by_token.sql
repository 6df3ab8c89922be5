-- The one door to pictures during a game: a token reaches the part that its seat has in hand, at that step only.
CREATE FUNCTION exquisite_part_by_token(room bigint, token bytea, at_step integer) RETURNS pieces
LANGUAGE plpgsql AS $$
DECLARE
    seat seats := seat_by_token(room, token);
    game games := required_game(room);
BEGIN
    IF NOT is_playing(seat) THEN
        PERFORM refuse('not_playing', 'You are watching this game.');
    END IF;
    PERFORM require_step(game, at_step);
    RETURN exquisite_required_part(game, seat.id);
END
$$;
