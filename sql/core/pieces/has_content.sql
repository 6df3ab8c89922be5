-- Whether there is something to see or read in it.
CREATE FUNCTION has_content(piece pieces) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT NOT (piece.blank OR piece.taken_down)
$$;
