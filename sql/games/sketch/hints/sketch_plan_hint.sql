-- Up to half of the letters appear, evenly spread over the round.
CREATE FUNCTION sketch_plan_hint(game games, turn sketch_rounds) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    given integer := cardinality(turn.hinted);
    allowed integer := (given + (SELECT count(*) FROM sketch_hidden_letters(turn))) / 2;
    seconds double precision := (game.settings ->> 'seconds')::double precision;
BEGIN
    IF (game.settings -> 'hints')::boolean AND given < allowed THEN
        PERFORM start_timer(
            game.room_id, 'hint', seconds_left(running_game(game.room_id)) - seconds * (allowed - given) / (allowed + 1)
        );
    END IF;
END
$$;
