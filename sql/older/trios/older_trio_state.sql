-- What a seat should be told, unless that has the key `known`, or it has nothing to draw at this step.
-- Before the end, the peep is the only picture that leaves.
CREATE FUNCTION older_trio_state(room bigint, seat integer, known text) RETURNS jsonb
LANGUAGE plpgsql STABLE SET search_path FROM CURRENT AS $$
DECLARE
    game games;
    company integer[] := ARRAY(SELECT seat_id FROM older_seats WHERE room_id = room ORDER BY seat_id);
    held exquisite_parts;
    key text;
BEGIN
    SELECT * INTO game FROM games WHERE room_id = room;
    key := coalesce(game.step::text, company::text);
    IF game.room_id IS NULL THEN
        held.figure := array_position(company, seat);
    ELSIF game.phase = 'finished' THEN
        held.figure := (SELECT count(*) FROM game_players WHERE room_id = room AND seat_id <= seat);
        held.part := 4;
    ELSE
        SELECT exquisite_parts.* INTO held FROM exquisite_parts JOIN tasks USING (room_id, piece)
        WHERE room_id = room AND seat_id = seat;
    END IF;
    IF key = known OR held.figure IS NULL OR seat <> ALL (company) THEN
        RETURN NULL;
    END IF;
    RETURN (
        SELECT jsonb_build_object(
            'key', key,
            'step', CASE WHEN game.ending IS NULL THEN game.step END,
            'level', held.part,
            'num', held.figure,
            'peep', min(encode(peep, 'base64')) FILTER (WHERE place = held.part - 1),
            'parts', jsonb_agg(encode(png, 'base64') ORDER BY place) FILTER (WHERE game.phase = 'finished')
        )
        FROM generate_series(1, 3) AS place
        LEFT JOIN exquisite_parts ON (exquisite_parts.room_id, figure, part) = (room, held.figure, place)
        LEFT JOIN uploads USING (room_id, piece)
    );
END
$$;
