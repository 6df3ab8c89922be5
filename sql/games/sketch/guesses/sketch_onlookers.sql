-- Those to whom a spectator's guess is no help: the other spectators, and the seats that know the word.
CREATE FUNCTION sketch_onlookers(turn sketch_rounds) RETURNS integer[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN sketch_knowing(turn) || ARRAY(SELECT id FROM sketch_audience(turn.room_id));
END
$$;
