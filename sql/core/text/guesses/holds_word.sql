-- Whether some run of the line's whole words spells one of the answers, however it is commonly typed.
CREATE FUNCTION holds_word(line text, answers text[]) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    -- "Bob's car" does not hold Scar.
    possessive constant text := '[''’][sS]\M';
    wanted text[] := ARRAY(
        SELECT unnest(without_spaces(spellings_of(regexp_replace(simplified(answer), possessive, '', 'g'))))
        FROM unnest(answers) AS answer
    );
    spelling text;
    pieces text[];
    word text;
    run text;
BEGIN
    FOREACH spelling IN ARRAY spellings_of(regexp_replace(simplified(line), possessive, '', 'g')) LOOP
        pieces := pieces_of(spelling);
        FOREACH word IN ARRAY wanted LOOP
            CONTINUE WHEN strpos(replace(spelling, ' ', ''), word) = 0;
            FOR opening IN 1..cardinality(pieces) LOOP
                run := '';
                FOR closing IN opening..cardinality(pieces) LOOP
                    run := run || pieces[closing];
                    -- Korean joins its particles to a name.
                    IF run = word OR run ^@ word AND word ~ '[\uAC00-\uD7A3]{2}$' THEN
                        RETURN true;
                    END IF;
                    EXIT WHEN NOT word ^@ run;
                END LOOP;
            END LOOP;
        END LOOP;
    END LOOP;
    RETURN false;
END
$$;
