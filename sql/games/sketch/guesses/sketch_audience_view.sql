-- For the reveal, if any spectator guessed: how many had the word, of them and of the others who are there to try.
CREATE FUNCTION sketch_audience_view(game games, turn sketch_rounds) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF game.phase <> 'reveal' OR turn.audience_right IS NULL THEN
        RETURN NULL;
    END IF;
    RETURN jsonb_build_object('right', cardinality(turn.audience_right), 'of', (
        SELECT count(*) FROM (
            (SELECT id FROM sketch_audience(game.room_id) WHERE status = 'connected' EXCEPT SELECT unnest(referees(game)))
            UNION SELECT unnest(turn.audience_right)
        ) AS counted
    ));
END
$$;
