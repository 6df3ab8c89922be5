-- After an empty entry tasks may differ: the phase is then named after what most do, and lasts as long as the longer
-- task may.
CREATE FUNCTION telephone_begin_round(game games) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    room bigint := game.room_id;
    state telephone_games;
BEGIN
    PERFORM telephone_fill_places(game);
    UPDATE telephone_games SET round = round + 1 WHERE room_id = room RETURNING * INTO state;
    UPDATE telephone_places SET offer = NULL, look = NULL, seen = false WHERE room_id = room;
    PERFORM telephone_hand_on(game, state);
    PERFORM enter_phase(
        room,
        CASE mode() WITHIN GROUP (ORDER BY task) WHEN 'write' THEN 'writing' WHEN 'draw' THEN 'drawing' ELSE 'describing' END,
        CASE WHEN count(seconds) = count(*) THEN max(seconds) END
    )
    FROM pieces_in_hand(room) AS entry, telephone_task(entry, piece_by_id(room, entry.follows)) AS task,
        telephone_seconds(game.settings, task = 'draw', state.round, state.rounds) AS seconds;
END
$$;
