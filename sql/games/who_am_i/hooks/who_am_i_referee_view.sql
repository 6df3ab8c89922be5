-- No seat has the number 0, so that viewer wears none of the notes and sees them all.
CREATE FUNCTION who_am_i_referee_view(game games) RETURNS jsonb
LANGUAGE sql STABLE AS $$
    SELECT jsonb_build_object('notes', who_am_i_notes_view(game, 0))
$$;
