CREATE FUNCTION has_room_for(sheet sheets, chunks bigint, bytes bigint) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT sheet.bytes_left >= bytes AND sheet.count + chunks <= most_chunks()
$$;
