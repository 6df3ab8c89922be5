-- Each drawing is given one more pair won and one more lost, so that a lucky few do not outrank a steady many.
CREATE FUNCTION showdown_begin_final(game games) RETURNS void
LANGUAGE sql AS $$
    DELETE FROM showdown_ballots WHERE room_id = game.room_id;
    UPDATE showdown_entries SET finalist = true
    WHERE room_id = game.room_id AND piece = ANY (ARRAY(
        SELECT piece FROM showdown_entries WHERE room_id = game.room_id ORDER BY (won + 1.0) / (seen + 2) DESC, dice() LIMIT 4
    ));
    SELECT enter_phase(game.room_id, 'final', 20);
$$;
