-- Once a turn the drawer may ask for other words, and has at least 10 seconds to read them.
CREATE FUNCTION sketch_reroll(game games, turn sketch_rounds) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    others text[];
BEGIN
    IF turn.rerolled OR turn.choices IS NULL THEN
        PERFORM refuse('no_reroll', 'There are no more words to be had this turn.');
    END IF;
    others := sketch_deal_choices(game, turn.choices);
    IF others = '{}' THEN
        PERFORM refuse('no_other_words', 'These are the only words that have not been drawn yet.');
    END IF;
    UPDATE sketch_rounds SET choices = others, rerolled = true WHERE room_id = game.room_id AND number = turn.number;
    PERFORM enter_phase(game.room_id, 'choosing', greatest(10, seconds_left(game)));
END
$$;
