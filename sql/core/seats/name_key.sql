-- Names that read the same have one key, whatever their case. Cyrillic, Greek and other letters that look Latin count as Latin.
CREATE FUNCTION name_key(name text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT translate(
        upper(lower(regexp_replace(normalize(name, NFKC), invisible_marks(), '', 'g') COLLATE "und-x-icu")),
        'АВЕКМНОРСТУХЁІЇЈЅԀҺӀԚԜΑΒΕΖΗΙΚΜΝΟΡΤΥΧͿՕՍՏⱭꞬ',
        'ABEKMHOPCTYXËIÏJSDHIQWABEZHIKMNOPTYXJOUSAG'
    )
$$;
