-- What a game's `chat` function makes of a line. With no channel it is not posted. A null audience is everyone.
CREATE FUNCTION route_line(
    channel text, audience integer[] DEFAULT NULL, answer jsonb DEFAULT '{}', missed_sheet integer DEFAULT NULL
) RETURNS line_route
LANGUAGE sql IMMUTABLE AS $$
    SELECT ROW(channel, audience, answer, missed_sheet)::line_route
$$;
