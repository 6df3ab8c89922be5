-- Each player sees the others' notes and their own answers. The referee wears no note, and so sees them all.
CREATE FUNCTION who_am_i_private_views(game games, viewers integer[]) RETURNS TABLE (audience integer[], shown jsonb)
LANGUAGE sql STABLE AS $$
    SELECT ARRAY[viewer], jsonb_build_object(
        'notes', who_am_i_notes_view(game, viewer), 'history', who_am_i_history_view(game, viewer)
    )
    FROM unnest(ARRAY(SELECT seat_id FROM who_am_i_notes WHERE room_id = game.room_id) || referees(game)) AS viewer
    WHERE viewer = ANY (viewers) AND game.phase <> 'finished'
    UNION ALL
    SELECT ARRAY[writer_id], jsonb_build_object('target', seat_id)
    FROM who_am_i_notes
    WHERE room_id = game.room_id AND writer_id = ANY (viewers) AND game.phase = 'assigning'
$$;
