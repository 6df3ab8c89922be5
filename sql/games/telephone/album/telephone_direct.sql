-- The host holds the album, sets the speed of its loops, or steps it on or back. A step names the beat that it was taken
-- at, so that it never skips one.
CREATE FUNCTION telephone_direct(game games, move jsonb) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    PERFORM require_phase(game, 'album');
    IF move ->> 'move' = 'hold' THEN
        UPDATE telephone_games SET held = (move -> 'held')::boolean WHERE room_id = game.room_id RETURNING * INTO state;
        PERFORM telephone_time_beat(game, state);
    ELSIF move ->> 'move' = 'speed' THEN
        UPDATE games SET settings['speed'] = move -> 'speed' WHERE room_id = game.room_id;
    ELSIF state.beat <> (move -> 'beat')::integer THEN
        RETURN;
    ELSIF move ->> 'move' = 'next' THEN
        PERFORM telephone_next_beat(game);
    ELSIF state.beat > (telephone_beats(game, state)).first THEN
        PERFORM telephone_show_beat(game, state.beat - 1);
    ELSIF state.chain > 1 THEN
        PERFORM telephone_open_chain(game, state.chain - 1, at_its_end => true);
    END IF;
END
$$;
