-- A secret note is seen by the other players and the referee. The public view has no viewer, so `<>` never holds there.
CREATE FUNCTION who_am_i_notes_view(game games, viewer integer) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (
        SELECT jsonb_agg(
            jsonb_build_object(
                'seat', note.seat_id,
                'writer', writer_id,
                'written', piece IS NOT NULL,
                'place', place,
                'turns', (
                    SELECT count(kind) FROM who_am_i_turns WHERE room_id = game.room_id AND seat_id = note.seat_id
                )
            ) || CASE
                WHEN place IS NOT NULL OR game.phase = 'finished' OR viewer <> note.seat_id
                THEN jsonb_strip_nulls(jsonb_build_object('character', quote(piece), 'link', quote(link_piece, '')))
                ELSE '{}'
            END
            ORDER BY position
        )
        FROM who_am_i_notes AS note
        WHERE note.room_id = game.room_id
    );
END
$$;
