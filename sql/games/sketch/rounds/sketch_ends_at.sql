-- When the time of a game played by minutes is up. Null once it is, and in any other game.
CREATE FUNCTION sketch_ends_at(game games) RETURNS timestamptz
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT due_at FROM timers WHERE room_id = game.room_id AND name = 'time_up');
END
$$;
