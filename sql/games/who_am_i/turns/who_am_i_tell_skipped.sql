CREATE FUNCTION who_am_i_tell_skipped(game games, seat integer) RETURNS void
LANGUAGE sql AS $$
    SELECT tell_player(game.room_id, seat, 'turn_missed', 'Your turn was skipped while you were away.')
$$;
