-- The language in which to look a character up. Only a player who is writing a note may do so.
-- Null in a Class room, which sends nothing to Wikipedia.
CREATE FUNCTION who_am_i_lookup_language(typed text, token bytea) RETURNS text
LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
DECLARE
    seat seats := seat_by_token(find_room(typed), token);
    game games := required_game(seat.room_id);
BEGIN
    IF game.kind <> 'who_am_i' THEN
        PERFORM refuse('wrong_game', 'That does not fit the game in this room.');
    ELSIF NOT is_playing(seat) THEN
        PERFORM refuse('not_playing', 'You are watching this game.');
    END IF;
    PERFORM require_phase(game, 'assigning');
    RETURN (SELECT language FROM rooms WHERE id = seat.room_id AND NOT classroom);
END
$$;
