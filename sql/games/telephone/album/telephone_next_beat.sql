CREATE FUNCTION telephone_next_beat(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    state telephone_games := telephone_state(game);
BEGIN
    IF state.beat < (telephone_beats(game, state)).last THEN
        PERFORM telephone_show_beat(game, state.beat + 1);
    ELSE
        PERFORM telephone_open_chain(game, state.chain + 1);
    END IF;
END
$$;
