-- Why one of a turn's clues may not be given: `blank`, `keyword` or `used`. Null if it may.
-- Only the team's own words are looked at, so the answer tells nothing of the other's.
CREATE FUNCTION intercept_clue_fault(turn intercept_turns, written text[], place integer) RETURNS text
LANGUAGE sql STABLE AS $$
    SELECT CASE
        WHEN written[place] = '' THEN 'blank'
        WHEN EXISTS (
            SELECT FROM intercept_teams, unnest(keywords) AS keyword
            WHERE room_id = turn.room_id AND team = turn.team AND is_word_or_form(written[place], keyword)
        ) THEN 'keyword'
        WHEN written[place] = ANY (earlier) OR is_same_word(written[place], earlier) THEN 'used'
    END
    FROM array_cat(written[1:place - 1], ARRAY(
        SELECT unnest(intercept_clues(past)) FROM intercept_turns AS past WHERE room_id = turn.room_id AND team = turn.team AND revealed
    )) AS earlier
$$;
