-- Whoever was working from an entry that has been taken down keeps their work, and goes on with a free hand.
-- Whoever's own sheet was wiped gets a new one.
CREATE FUNCTION telephone_on_wipe(room bigint, wiped integer[], seat integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    entry telephone_entries;
    given telephone_entries;
BEGIN
    FOR entry IN SELECT * FROM telephone_open_entries(running_game(room)) WHERE seat_id IS DISTINCT FROM seat LOOP
        given := telephone_given(entry);
        IF given.author_id = seat OR given.sheet = ANY (wiped) THEN
            UPDATE telephone_entries SET given_round = NULL, look = NULL, task = replace(task, 'describe', 'write')
            WHERE (room_id, round, seat_id) = (room, entry.round, entry.seat_id);
            PERFORM show_sheet(room, given.sheet, '{}');
            PERFORM tell_player(room, entry.seat_id, 'given_gone', 'What you were given was taken down. Make up your own.');
        END IF;
        IF entry.sheet = ANY (wiped) THEN
            UPDATE telephone_entries SET sheet = new_sheet(room, seat_id), done = false
            WHERE (room_id, round, seat_id) = (room, entry.round, entry.seat_id);
        END IF;
    END LOOP;
END
$$;
