-- If the word may be a verb as lists give them, its other common forms: "swim" and "swimmer" for swimming.
CREATE FUNCTION verb_forms_of(word text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(
        SELECT DISTINCT root || ending
        FROM (VALUES
            ('^(?=.{6})(.*[aeiouy].*)ing$', ',e,s,es,ed,er,ers'),
            ('^(.*[aeiou]([bdgmnpt]))\2ing$', ',s'),
            ('^([a-z]{4,})en$', 'e,t,st,et,er,end'),
            ('^([a-z]{3,})[aei]r$', 'a,e,o,ando,endo,iendo,indo,ant,ado,ador,eur,euse'),
            ('^([a-z]{3,})(?:ac|anie)$', 'a,ac,anie,am,aja,ie')
        ) AS verbs (pattern, endings), substring(word FROM pattern) AS root, string_to_table(endings, ',') AS ending
        WHERE root IS NOT NULL
    );
END
$$;
