-- A leaver stalls nothing: two can finish the chains, and the album needs nobody.
CREATE FUNCTION telephone_can_play(game games) RETURNS boolean
LANGUAGE sql STABLE AS $$
    SELECT game.phase = 'album'
        OR (SELECT count(*) FROM connected_players(game.room_id)) >= least(2, min_players(game.kind, game.settings))
$$;
