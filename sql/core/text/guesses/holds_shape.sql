-- Whether some run of a spelling's words is the word, a form of it, or a misspelling.
CREATE FUNCTION holds_shape(spelling text, shape word_shape, may_slip boolean) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    joined text := replace(spelling, ' ', '');
    slips_count boolean := may_slip AND shape.may_slip;
    pieces text[];
    run text;
    longest_run integer;
    shortest_slip integer := shortest_to_slip(shape.word);
BEGIN
    IF NOT traced(spelling) LIKE ANY (shape.traces) THEN
        RETURN false;
    ELSIF strpos(spelling, shape.telltale) > 0
        OR slips_count AND (is_slip_for(joined, shape.word, shortest_slip) OR is_two_slips(joined, shape.word))
    THEN
        RETURN true;
    END IF;
    pieces := pieces_of(spelling);
    -- Short words, run together, spell too much by chance: "is it" is one slip from "visit".
    longest_run := shape.pieces + (length(shape.word) >= 7 OR shape.pieces = length(shape.word))::integer;
    -- Thai vowels and tones count as characters, so four of them are one syllable, found in many words.
    shortest_slip := CASE WHEN ascii(shape.word) BETWEEN ascii('ก') AND ascii('ໟ') THEN 5 ELSE shortest_slip END;
    FOR opening IN 1..cardinality(pieces) LOOP
        run := '';
        FOR closing IN opening..cardinality(pieces) LOOP
            run := run || pieces[closing];
            -- "Nice cream" is no slip for "ice cream": the phrase begins inside another word.
            EXIT WHEN closing > opening AND substr(run, 2) = shape.word;
            EXIT WHEN closing - opening >= longest_run AND NOT shape.word ^@ run;
            IF run = shape.word OR closing - opening < longest_run AND (
                is_form_of(run, shape)
                OR may_slip AND abs(length(run) - length(shape.word)) <= length(shape.word) / 3 + 1 AND (
                    slips_count AND is_slip_for(run, shape.word, shortest_slip)
                    -- Where each character counts as a word, part of a word would do for two slips.
                    OR shape.pieces < length(shape.word) AND (is_two_slips(run, shape.word) OR sounds_like(run, shape))
                )
            ) AND NOT is_filler(run)
            THEN
                RETURN true;
            END IF;
            EXIT WHEN length(run) > length(shape.word);
        END LOOP;
    END LOOP;
    RETURN false;
END
$$;
