-- Claims, knocks, bars and the queue share one count, so that a number never means two things.
CREATE FUNCTION next_door_number(room bigint) RETURNS integer
LANGUAGE sql AS $$
    UPDATE rooms SET last_claim = last_claim + 1 WHERE id = room RETURNING last_claim
$$;
