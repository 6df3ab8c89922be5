-- The most that the room has scored all together, in a game of the same length and scoring. Null if it never has.
CREATE FUNCTION sketch_best_score(game games) RETURNS integer
LANGUAGE plpgsql STABLE AS $$
DECLARE
    amount text := CASE game.settings ->> 'length' WHEN 'turns' THEN 'turns_each' ELSE game.settings ->> 'length' END;
    alike jsonb := (
        SELECT jsonb_object_agg(key, value) FROM jsonb_each(game.settings)
        WHERE key IN ('sprint', 'sides', 'scoring', 'length', amount)
    );
BEGIN
    RETURN (
        SELECT nullif(max((played.game #> '{teams, 0, score}')::integer), 0)
        FROM summaries AS played
        WHERE played.room_id = (sketch_best_score.game).room_id AND played.kind = 'sketch'
            AND played.game -> 'settings' @> alike
    );
END
$$;
