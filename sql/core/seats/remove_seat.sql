-- A rude name goes too. Where the host has turned the filter on any name does: it may be the very thing that got past it.
CREATE FUNCTION remove_seat(seat seats, notice text, wording text) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM give_up_seat(seat);
    PERFORM erase_seat(seat);
    PERFORM rerank(seat.room_id);
    IF seat.name IS NOT NULL AND (SELECT filtered OR is_rude(seat.name, language) FROM rooms WHERE id = seat.room_id) THEN
        UPDATE seats SET name = '…' WHERE room_id = seat.room_id AND id = seat.id;
        PERFORM announce(seat.room_id, 'someone_removed', 'Someone was removed.');
    ELSE
        PERFORM announce_seat(seat, notice, wording);
    END IF;
END
$$;
