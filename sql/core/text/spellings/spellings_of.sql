-- The ways to read a text, folded and in lower case: first as it stands, then with and without its emoji, its article
-- and its "and", and with its umlauts written out. Two texts are the same word if they share a spelling, spaces aside.
-- So "Tür" meets both "Tur" and "Tuer", while "toe" stays apart from "to".
CREATE FUNCTION spellings_of(typed text) RETURNS text[]
LANGUAGE plpgsql STABLE AS $$
DECLARE
    whole text := lower(typed COLLATE "und-x-icu");
    bare text;
    readings text[];
    folded text;
    spelling text;
    spellings text[] := '{}'::text[];
BEGIN
    -- Most guesses are one plain word.
    IF whole ~ '^(?:[a-z]+|[а-я]+)$' THEN
        RETURN ARRAY[whole];
    END IF;
    bare := without_article(without_emoji(whole));
    readings := ARRAY[whole, bare, written_out(whole), written_out(bare)];
    FOR place IN 1..4 LOOP
        CONTINUE WHEN array_position(readings, readings[place]) < place;
        folded := CASE
            WHEN readings[place] ~ '^[a-z]+(?: [a-z]+)*$' THEN readings[place]
            ELSE unify_letters(lower(fold_words(readings[place]) COLLATE "und-x-icu"))
        END;
        FOREACH spelling IN ARRAY ARRAY[folded, without_and(folded)] LOOP
            IF spelling <> '' AND spelling <> ALL (spellings) THEN
                spellings := spellings || spelling;
            END IF;
        END LOOP;
    END LOOP;
    RETURN spellings;
END
$$;
