CREATE FUNCTION who_am_i_on_finish(game games, _how text) RETURNS void
LANGUAGE sql AS $$
    SELECT who_am_i_reveal_notes(game)
$$;
