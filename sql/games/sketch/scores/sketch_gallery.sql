CREATE FUNCTION sketch_gallery(game games) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT coalesce(jsonb_agg(jsonb_build_object(
        'round', number,
        'word', word,
        'drawer', drawer_id,
        'sheet', sheet,
        'guessed', sketch_guessed(sketch_rounds),
        'wrong', wrong
    ) ORDER BY number), '[]')
    FROM sketch_rounds
    WHERE room_id = game.room_id AND word IS NOT NULL
$$;
