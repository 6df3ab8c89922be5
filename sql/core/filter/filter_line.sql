-- For a room that is filtered. A right guess is never posted, so it never comes here.
CREATE FUNCTION filter_line(room rooms, seat seats, said text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    game games;
BEGIN
    IF NOT is_rude(said, room.language) THEN
        RETURN;
    END IF;
    game := shown_game(room.id);
    PERFORM require_polite(room, said, CASE
        WHEN game.kind IS NULL THEN ''
        ELSE resolve_quotes(game.room_id, game_view(game, seat.id)::text)
    END);
END
$$;
