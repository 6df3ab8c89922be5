-- A notice to one player of what was decided for them. It waits in their chat, and a browser shows it on their return.
CREATE FUNCTION tell_player(room bigint, seat integer, notice text, wording text, details jsonb DEFAULT '{}')
RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    line chat_lines;
BEGIN
    line.room_id := room;
    line.channel := 'you';
    line.audience := ARRAY[seat];
    line.notice := notice;
    line.details := details || jsonb_build_object('for', seat);
    line.text := fill_in(wording, details);
    PERFORM store_notice(line);
END
$$;
