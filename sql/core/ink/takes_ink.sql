-- Whether the sheet takes this connection's ink, from this chunk on.
CREATE FUNCTION takes_ink(sheet sheets, sender bigint, first integer) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT sheet.open AND NOT sheet.paused AND sheet.writer = sender AND sheet.count = first
$$;
