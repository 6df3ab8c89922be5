-- Pairs come off the top of one deck of all the drawings, shuffled whenever it runs out, so all are seen about equally
-- often and on either side. A pair that holds the judge's own drawing, or that they have already, is passed over.
CREATE FUNCTION showdown_deal_pairs(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    deck showdown_entries[] := '{}'::showdown_entries[];
    top integer := 0;
    judge record;
    hand integer[];
    dealt int4range[];
    pair int4range;
BEGIN
    FOR judge IN SELECT * FROM showdown_newcomers(game) LOOP
        hand := '{}';
        dealt := '{}';
        FOR attempt IN 1..40 LOOP
            IF top + 2 > cardinality(deck) THEN
                deck := ARRAY(SELECT entry FROM showdown_entries AS entry WHERE room_id = game.room_id ORDER BY dice());
                top := 0;
            END IF;
            EXIT WHEN cardinality(deck) < 2;
            top := top + 2;
            pair := int4range(least(deck[top - 1].piece, deck[top].piece), greatest(deck[top - 1].piece, deck[top].piece));
            CONTINUE WHEN pair = ANY (dealt) OR judge.seat_id IN (deck[top - 1].artist, deck[top].artist)
                OR judge.browser IN (deck[top - 1].browser, deck[top].browser);
            hand := hand || ARRAY[deck[top - 1].piece, deck[top].piece];
            dealt := dealt || pair;
            EXIT WHEN cardinality(dealt) = 8;
        END LOOP;
        INSERT INTO showdown_ballots (room_id, seat_id, browser, pieces)
        VALUES (game.room_id, judge.seat_id, judge.browser, hand);
    END LOOP;
END
$$;
