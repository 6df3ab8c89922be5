-- A notice to everyone. Browsers translate it by its code, and fall back on this wording.
CREATE FUNCTION announce(room bigint, notice text, wording text, details jsonb DEFAULT '{}') RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    line chat_lines;
BEGIN
    line.room_id := room;
    line.channel := 'room';
    line.notice := notice;
    line.details := details;
    line.text := fill_in(wording, details);
    PERFORM store_notice(line);
END
$$;
