-- The rude or the harmless entries that a `filter_key` holds. English counts in every room.
CREATE FUNCTION filter_entries_in(typed text, room_language text, are_rude boolean) RETURNS text[]
LANGUAGE plpgsql STABLE AS $$
DECLARE
    heads text[] := ARRAY['en ', room_language || ' '];
    word text;
    letter text;
BEGIN
    FOREACH word IN ARRAY string_to_array(btrim(typed), '  ') LOOP
        -- One at a time, an array grows in place.
        heads := array_append(heads, 'en ' || left(word, 2));
        heads := array_append(heads, room_language || ' ' || left(word, 2));
        CONTINUE WHEN is_ascii(word) OR word !~ '[\u3041-\uD7A3]';
        FOREACH letter IN ARRAY string_to_array(word, NULL) LOOP
            heads := array_append(heads, room_language || ' ' || letter);
        END LOOP;
    END LOOP;
    RETURN ARRAY(SELECT key FROM filter_entries WHERE head = ANY (heads) AND is_rude = are_rude AND strpos(typed, key) > 0);
END
$$;
