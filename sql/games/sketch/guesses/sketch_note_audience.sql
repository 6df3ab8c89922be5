-- A spectator's guess earns nothing and holds no round up. If it is right, they know the word from now on.
CREATE FUNCTION sketch_note_audience(turn sketch_rounds, seat seats, is_right boolean) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF is_right OR turn.audience_right IS NULL THEN
        UPDATE sketch_rounds SET audience_right = coalesce(audience_right, '{}') || CASE WHEN is_right THEN ARRAY[seat.id] END
        WHERE room_id = turn.room_id AND number = turn.number;
    END IF;
    PERFORM publish(turn.room_id, only_play => true) WHERE is_right;
END
$$;
