-- Whether everyone who could ask has let their last three turns run out. Idlers would otherwise play for ever.
CREATE FUNCTION who_am_i_all_idle(game games) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN NOT EXISTS (
        SELECT FROM who_am_i_seekers(game) AS seeker
        WHERE connected AND '{pass, pass, pass}' <> ARRAY(
            SELECT kind FROM who_am_i_turns AS taken
            WHERE room_id = game.room_id AND taken.seat_id = seeker.seat_id AND kind IS NOT NULL
            ORDER BY number DESC
            LIMIT 3
        )
    );
END
$$;
