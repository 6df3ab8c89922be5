-- The plurals that are more than a stem and an ending, or, of a plural, the singular.
CREATE FUNCTION plurals_of(word text) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN ARRAY(
        WITH changes AS (
            SELECT split_part(pair, ':', 1) AS one, split_part(pair, ':', 2) AS many
            FROM string_to_table(
                ':s :es :en y:ies y:ied f:ves fe:ves tus:ti gus:gi pus:pi ium:ia eum:een man:men mouse:mice foot:feet tooth:teeth '
                    || 'goose:geese child:children person:people die:dice ee:een u:ux al:aux ail:aux oeil:yeux ciel:cieux '
                    || 'z:ces ao:oes ao:aes al:ais el:eis ol:ois ul:uis il:is m:ns uomo:uomini p:bi k:gi ka:ce ga:dze '
                    || 'pies:psy lew:lwy oko:oczy ucho:uszy dziecko:dzieci czlowiek:ludzie zab:zeby waz:weze dab:deby '
                    || 'лев:львы пес:псы рот:рты ухо:уши енок:ята онок:ата ребенок:дети человек:люди друг:друзья '
                    || 'ка:ек ка:ок ка:ці га:зі лед:льда य:एं ம்:ங்கள்',
                ' '
            ) AS pair
        ), plurals (plural) AS (
            SELECT left(word, length(word) - length(old)) || new
            FROM changes, LATERAL (VALUES (one, many), (many, one)) AS ways (old, new)
            WHERE right(word, length(old)) = old
            UNION
            -- An umlaut that only the plural has, written out.
            SELECT regexp_replace(word, '([aou])(u?[^aeiou]*)$', '\1e\2' || ending) FROM unnest('{e, er}'::text[]) AS ending
            UNION
            -- Arabic's commonest broken plurals.
            SELECT regexp_replace(word, '^([\u0621-\u064A]{2})([\u0621-\u064A])$', pattern)
            FROM unnest(ARRAY['\1' || U&'\0627' || '\2', '\1' || U&'\0648' || '\2', U&'\0627' || '\1' || U&'\0627' || '\2'])
                AS pattern
            UNION
            -- Those of longer words take an alef third, and a last long vowel turns to yeh.
            SELECT regexp_replace(word, '^([\u0621-\u064A]{2})(.[^\u0647])\u0647?$', '\1' || U&'\0627' || '\2')
            UNION
            SELECT regexp_replace(word, '^(..)(.)[\u0627\u0648\u064A](.)$', '\1' || U&'\0627' || '\2' || U&'\064A' || '\3')
        )
        SELECT plural FROM plurals WHERE length(plural) >= 3 AND plural <> word
    );
END
$$;
