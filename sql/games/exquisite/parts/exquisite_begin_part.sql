-- A part goes to its artist even while they are away, since they may be back in time.
CREATE FUNCTION exquisite_begin_part(game games, next_part integer) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM enter_phase(game.room_id, (exquisite_phases())[next_part], (game.settings ->> 'seconds')::integer);
    UPDATE exquisite_parts SET step = (running_game(game.room_id)).step
    WHERE room_id = game.room_id AND part = next_part;
    PERFORM exquisite_deal_sheet(held) FROM exquisite_parts AS held WHERE room_id = game.room_id AND part = next_part;
END
$$;
