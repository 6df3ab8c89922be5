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
    IF wanted.language <> stored.language THEN
        PERFORM require_everywhere(language_ability(wanted.language));
    END IF;
    -- A worker of an older release would let its sockets past all of these.
    IF order_view(wanted) <> order_view(stored) AND (
        wanted.host_admits OR wanted.host_starts OR NOT wanted.votes OR wanted.chat <> 'on' OR wanted.filtered
        OR wanted.dealt_names OR wanted.refereed
    ) THEN
        PERFORM require_everywhere('0014_order');
    END IF;
END
$$;
