-- Forms whose endings would join unrelated words in other languages: Spanish "panda" is no case of "pan". So they are
-- given only to a word that the built-in lists have in that language.
CREATE FUNCTION local_forms_of(word text, languages text[]) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT DISTINCT regexp_replace(word, pattern, stem) || ending
        FROM (VALUES
            ('it', '([cg])[ao]$', '\1h', 'i e'),
            ('it', 'e$', '', 'i'),
            ('nl', '$', '', 'eren pje pjes kje'),
            ('nl', '([aou])$', '\1\1', 'tje tjes'),
            ('nl', '([lmnr])$', '\1\1', 'etje etjes'),
            ('nl', '(?:([aeou])\1)?s$', '\1z', 'en'),
            ('nl', '(?:([aeou])\1)?f$', '\1v', 'en'),
            ('tr', '[aeiou]$', '\&', 'yi yu ya ye nin nun su yle yla ydi ymis'),
            ('tr', '$', '', 'in un im um la de da te ta den dan ten tan dir dur tir tur mi mu lerde larda lerin larin'),
            ('tr', 'p$', 'b', 'i u a e in un'),
            ('tr', 'k$', 'g', 'i u a e in un'),
            ('tr', 't$', 'd', 'i u a e in un'),
            ('tr', '[aeiou]?m[ae]k$', '', 'iyor uyor ma me an en di du ti tu')
        ) AS rules (language, pattern, stem, endings), string_to_table(endings, ' ') AS ending
        WHERE language = ANY (languages) AND word ~ pattern
    );
END
$$;
