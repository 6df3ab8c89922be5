-- A part goes to its artist even while they are away, since they may be back in time.
CREATE FUNCTION exquisite_begin_part(game games, next_part integer) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM enter_phase(game.room_id, (exquisite_phases())[next_part], (game.settings ->> 'seconds')::integer);
    PERFORM exquisite_give_out(game, next_part);
END
$$;
