CREATE FUNCTION exquisite_show_ends(game games) RETURNS bigint
LANGUAGE sql STABLE AS $$
    SELECT show_cue(unix_ms(game.since), count(*), count(*))
    FROM exquisite_shown_figures(game.room_id, game.first_step, game.ending)
    HAVING count(*) > 0
$$;
