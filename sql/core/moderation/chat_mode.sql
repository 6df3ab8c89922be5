-- The room's chat option as it applies to one seat. The host can always speak, except as a player in a running game.
CREATE FUNCTION chat_mode(room rooms, seat seats) RETURNS text
LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF room.chat = 'on' THEN
        RETURN 'on';
    END IF;
    RETURN CASE
        WHEN is_host(seat) AND NOT (is_playing(seat) AND (running_game(room.id)).room_id IS NOT NULL) THEN 'on'
        ELSE room.chat
    END;
END
$$;
