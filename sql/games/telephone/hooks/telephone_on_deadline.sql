-- The host's skip ends a round as its deadline does, and moves the album on by a chain.
CREATE FUNCTION telephone_on_deadline(game games, timer text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF timer LIKE 'look %' THEN
        PERFORM telephone_end_looks(game, timer);
    ELSIF game.phase <> 'album' THEN
        PERFORM telephone_end_round(game);
    ELSIF timer = 'skip' THEN
        PERFORM telephone_open_chain(game, (telephone_state(game)).chain + 1);
    ELSE
        UPDATE telephone_games SET held = false WHERE room_id = game.room_id AND held;
        PERFORM telephone_next_beat(game);
    END IF;
END
$$;
