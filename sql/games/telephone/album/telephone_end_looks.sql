-- Takes back the drawings that were given out: those of one look, or with null, all of them.
CREATE FUNCTION telephone_end_looks(game games, timer text) RETURNS void
LANGUAGE sql AS $$
    SELECT show_sheet(game.room_id, given.sheet, '{}'), stop_timer(game.room_id, entry.look)
    FROM telephone_open_entries(game) AS entry, telephone_given(entry) AS given
    WHERE given.sheet IS NOT NULL AND (timer IS NULL OR entry.look = timer)
$$;
