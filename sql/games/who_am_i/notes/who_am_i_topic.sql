-- A public game always has a topic: without one of its own, it takes the room's.
CREATE FUNCTION who_am_i_topic(game games) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(
        nullif(tidy(game.settings ->> 'topic'), ''), (SELECT topic FROM rooms WHERE id = game.room_id AND listed)
    );
END
$$;
