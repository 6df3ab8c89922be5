-- Whether a line of any length, given as its `spellings_for`, holds one of the target's answers or comes close to it.
CREATE FUNCTION gives_away(target jsonb, spellings text[]) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    spelling text;
    shapes jsonb;
    is_as_typed boolean;
    is_held boolean;
BEGIN
    -- Letters drawn out ("caaat", "sheeeep") or laughed after are read without that, too.
    IF spellings[1] ~ '(.)\1\1|[\u1100-\u11FF]' THEN
        spellings := spellings || regexp_replace(spellings[1], '(.)\1\1+|[\u1100-\u11FF]', '\1', 'g')
            || regexp_replace(spellings[1], '(.)\1\1+', '\1\1', 'g');
    END IF;
    -- So is a number that is stuck to a word: "2cats".
    IF spellings[1] ~ '[0-9][^ 0-9]|[^ 0-9][0-9]' THEN
        spellings := spellings || regexp_replace(spellings[1], '[0-9]+', ' ', 'g');
    END IF;
    FOREACH spelling IN ARRAY spellings LOOP
        -- A slip is measured in what was typed, and not with its umlauts written out.
        is_as_typed := spelling = spellings[1] OR NOT is_ascii(spelling) OR pieces_of(spelling) <@ pieces_of(spellings[1]);
        FOR entry IN 0..jsonb_array_length(target -> 'near') - 1 LOOP
            shapes := target -> 'near' -> entry;
            FOR part IN 0..jsonb_array_length(shapes) - 1 LOOP
                is_held := holds_shape(spelling, jsonb_populate_record(NULL::word_shape, shapes -> part), is_as_typed);
                EXIT WHEN NOT is_held;
            END LOOP;
            IF is_held THEN
                RETURN true;
            END IF;
        END LOOP;
    END LOOP;
    RETURN false;
END
$$;
