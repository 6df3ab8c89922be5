CREATE FUNCTION who_am_i_is_over(game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (SELECT FROM who_am_i_notes WHERE room_id = game.room_id AND place IS NOT NULL)
        AND CASE game.settings ->> 'ends_when'
            WHEN 'first' THEN true
            WHEN 'all_but_one' THEN (SELECT count(*) FROM who_am_i_seekers(game)) <= 1
            ELSE NOT EXISTS (SELECT FROM who_am_i_seekers(game))
        END;
END
$$;
