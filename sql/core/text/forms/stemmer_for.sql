-- PostgreSQL's stemmer for the word's script. Latin letters get none: a stemmer for the wrong one of their many
-- languages joins words that have nothing to do with each other.
CREATE FUNCTION stemmer_for(word text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE
        WHEN ascii(word) BETWEEN ascii('α') AND ascii('ω') THEN 'greek_stem'
        WHEN ascii(word) BETWEEN ascii('а') AND ascii('џ') THEN 'russian_stem'
        WHEN ascii(word) BETWEEN ascii('ա') AND ascii('ֆ') THEN 'armenian_stem'
        WHEN ascii(word) BETWEEN ascii('अ') AND ascii('ह') THEN 'hindi_stem'
    END
$$;
