CREATE FUNCTION telephone_private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE sql STABLE AS $$
    SELECT ARRAY[seat_id], telephone_task_view(game, mode, held, entry)
    FROM telephone_mode(game.settings) AS mode, telephone_places AS held, piece_in_hand(game.room_id, seat_id) AS entry
    WHERE held.room_id = game.room_id AND seat_id = ANY (viewers) AND entry.id IS NOT NULL
$$;
