-- Fixes the teams, and gives four keywords to each that sends codes.
CREATE FUNCTION intercept_deal(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    sending text[];
    words text[];
BEGIN
    PERFORM intercept_form_teams(game);
    sending := array_remove(ARRAY['a', 'b'], (intercept_state(game)).interceptor);
    words := intercept_draw_keywords(game, 4 * cardinality(sending));
    INSERT INTO intercept_teams (room_id, team, keywords)
    SELECT game.room_id, side, words[4 * place - 3:4 * place]
    FROM unnest(sending) WITH ORDINALITY AS sides (side, place);
    PERFORM intercept_begin_round(game);
END
$$;
