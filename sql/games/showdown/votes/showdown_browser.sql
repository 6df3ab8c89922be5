-- One number for all the seats of a browser. A program's seat stands alone.
CREATE FUNCTION showdown_browser(seat seats) RETURNS bigint
LANGUAGE sql IMMUTABLE AS $$
    SELECT coalesce(hashtextextended(encode(seat.browser, 'hex'), 0), seat.id)
$$;
