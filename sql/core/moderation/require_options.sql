CREATE FUNCTION require_options(stored rooms, wanted rooms) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF wanted.listed AND NOT stored.listed THEN
        PERFORM require_listable(wanted);
    END IF;
    IF wanted.listed AND wanted.topic IS NULL THEN
        PERFORM refuse('topic_required', 'A public room needs a topic.');
    ELSIF is_filtered(wanted) AND is_rude(wanted.topic, wanted.language) THEN
        PERFORM refuse('rude_topic', 'The topic has a word that the filter does not allow.');
    END IF;
END
$$;
