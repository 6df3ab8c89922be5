-- Four awards at most, and two to a person. Those that go to someone new are taken first, so that many are named.
CREATE FUNCTION decide_awards(summary summaries) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    awards jsonb := '[]'::jsonb;
    honoured integer[] := '{}'::integer[];
    offer record;
BEGIN
    FOR offer IN
        SELECT award, holders, figure, may_hold
        FROM best_feats(summary.room_id, summary.scores, summary.feats) WITH ORDINALITY, generate_series(0, 1) AS may_hold
        ORDER BY may_hold, ordinality
    LOOP
        EXIT WHEN jsonb_array_length(awards) = 4;
        CONTINUE WHEN awards @> jsonb_build_array(jsonb_build_object('award', offer.award)) OR EXISTS (
            SELECT FROM unnest(offer.holders) AS holder WHERE cardinality(array_positions(honoured, holder)) > offer.may_hold
        );
        awards := awards || jsonb_build_object('award', offer.award, 'seats', offer.holders, 'figure', offer.figure);
        honoured := honoured || offer.holders;
    END LOOP;
    RETURN awards;
END
$$;
