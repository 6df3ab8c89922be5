CREATE FUNCTION telephone_private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE sql STABLE AS $$
    SELECT ARRAY[seat_id], telephone_task_view(game, entry)
    FROM telephone_open_entries(game) AS entry
    WHERE seat_id = ANY (viewers)
$$;
