-- Nobody may spell out in the chat a note that is still a secret. The speaker's own is left out, or the refusal would
-- tell them.
CREATE FUNCTION who_am_i_require_discretion(game games, speaker integer, line text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    names text[];
    is_linked boolean;
BEGIN
    SELECT array_agg(name), bool_or(strpos(line, link) > 0) INTO names, is_linked
    FROM who_am_i_characters(game), unnest(who_am_i_names(game, persona)) AS name
    WHERE seat_id <> speaker AND place IS NULL AND persona IS NOT NULL;
    IF is_linked OR holds_word(line, names) THEN
        PERFORM refuse('spoiler', 'That would give away the character of another player.');
    END IF;
END
$$;
