-- The album has time for 96 entries, about nine minutes. A crowd's other chains wait for the gallery.
CREATE FUNCTION telephone_album_length(chains integer, rounds integer) RETURNS integer
LANGUAGE sql IMMUTABLE AS $$
    SELECT least(chains, 96 / rounds)
$$;
