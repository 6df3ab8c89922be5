CREATE FUNCTION telephone_start(game games) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO telephone_places (room_id, place, seat_id)
    SELECT room_id, row_number() OVER (ORDER BY dice()) - 1, id FROM players(game.room_id);
    INSERT INTO telephone_games (room_id, rounds, placed, held)
    SELECT game.room_id, telephone_rounds(game.settings, count(*)::integer), array_agg(id), (game.settings -> 'album_waits')::boolean
    FROM players(game.room_id);
    PERFORM telephone_begin_round(game);
END
$$;
