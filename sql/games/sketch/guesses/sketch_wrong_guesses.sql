-- Up to 24 different wrong guesses, in the order they came. Everyone's first is taken before anyone's second.
-- A summary's link is passed around, so it gets only what the whole room saw, and nothing from a removed player.
CREATE FUNCTION sketch_wrong_guesses(turn sketch_rounds) RETURNS TABLE (seq integer, seat_id integer, text text)
LANGUAGE sql STABLE AS $$
    WITH different AS (
        SELECT DISTINCT ON (fold(line.text)) seq, line.seat_id, line.text
        FROM chat_lines AS line
        JOIN seats ON seats.room_id = turn.room_id AND seats.id = line.seat_id
        WHERE line.room_id = turn.room_id AND line.missed_sheet = turn.sheet
            AND line.audience IS NULL AND seats.status <> 'removed' AND length(line.text) <= 60
        ORDER BY fold(line.text), seq
    ), picked AS (
        SELECT * FROM different ORDER BY row_number() OVER (PARTITION BY seat_id ORDER BY seq), seq LIMIT 24
    )
    SELECT * FROM picked ORDER BY seq
$$;
