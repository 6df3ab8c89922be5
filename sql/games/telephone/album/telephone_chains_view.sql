CREATE FUNCTION telephone_chains_view(game games) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT to_jsonb(ARRAY(
        SELECT jsonb_agg(telephone_entry_view(entry) ORDER BY position) FROM telephone_entries AS entry
        WHERE room_id = game.room_id
        GROUP BY chain
        ORDER BY chain
    ))
$$;
