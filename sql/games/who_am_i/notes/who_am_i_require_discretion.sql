-- Nobody may spell out a note that is still a secret. The speaker's own is left out, or the refusal would tell them.
CREATE FUNCTION who_am_i_require_discretion(game games, speaker integer, line text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    spellings text[] := spellings_of(line);
BEGIN
    UPDATE who_am_i_notes SET target = guess_target(persona, other_answers(game, 'off', persona))
    WHERE room_id = game.room_id AND persona IS NOT NULL AND persona IS DISTINCT FROM target ->> 'word';
    IF EXISTS (
        SELECT FROM who_am_i_notes
        WHERE room_id = game.room_id AND seat_id <> speaker AND place IS NULL AND persona IS NOT NULL
            AND (gives_away(target, spellings) OR strpos(line, link) > 0)
    ) THEN
        PERFORM refuse('spoiler', 'That would give away the character of another player.');
    END IF;
END
$$;
