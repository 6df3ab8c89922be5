-- The host holds the album or steps it on. A step names the beat that it was taken at, so that it never skips one.
CREATE FUNCTION telephone_direct(game games, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    PERFORM require_phase(game, 'album');
    IF move ->> 'move' = 'hold' THEN
        UPDATE telephone_games SET held = (move -> 'held')::boolean WHERE room_id = game.room_id RETURNING * INTO state;
        PERFORM telephone_time_beat(game, state);
    ELSIF state.beat = (move -> 'beat')::integer THEN
        PERFORM telephone_next_beat(game);
    END IF;
END
$$;
