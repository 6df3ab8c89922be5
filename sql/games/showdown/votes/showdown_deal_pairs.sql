-- Each judge takes the topmost cards that suit them from one shuffled deck of all the drawings: none of their own, and no
-- pair twice. What they pass over stays on top, and more is shuffled only when nothing suits. So all are seen equally often.
-- Judges come in no order, or the top card would often be the same neighbour's.
CREATE FUNCTION showdown_deal_pairs(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    deck showdown_entries[] := '{}'::showdown_entries[];
    top integer := 1;
    is_fresh boolean := false;
    judge record;
    hand integer[];
    dealt int4range[];
    pair int4range;
BEGIN
    FOR judge IN SELECT * FROM showdown_newcomers(game) ORDER BY dice() LOOP
        hand := '{}';
        dealt := '{}';
        <<dealing>>
        WHILE cardinality(dealt) < 8 LOOP
            FOR one IN top..cardinality(deck) LOOP
                CONTINUE WHEN judge.seat_id = deck[one].artist OR judge.browser = deck[one].browser;
                FOR other IN one + 1..cardinality(deck) LOOP
                    pair := int4range(least(deck[one].piece, deck[other].piece), greatest(deck[one].piece, deck[other].piece));
                    CONTINUE WHEN judge.seat_id = deck[other].artist OR judge.browser = deck[other].browser
                        OR isempty(pair) OR pair = ANY (dealt);
                    hand := hand || ARRAY[deck[one].piece, deck[other].piece];
                    dealt := dealt || pair;
                    deck[one] := deck[top];
                    deck[other] := deck[top + 1];
                    top := top + 2;
                    is_fresh := false;
                    CONTINUE dealing;
                END LOOP;
            END LOOP;
            EXIT WHEN is_fresh;
            deck := deck[top:] || ARRAY(SELECT entry FROM showdown_entries AS entry WHERE room_id = game.room_id ORDER BY dice());
            top := 1;
            is_fresh := true;
        END LOOP;
        INSERT INTO showdown_ballots (room_id, seat_id, browser, pieces)
        VALUES (game.room_id, judge.seat_id, judge.browser, hand);
    END LOOP;
END
$$;
