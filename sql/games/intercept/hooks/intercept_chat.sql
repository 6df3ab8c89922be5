-- A team has its own chat once the teams are fixed. A codemaster whose code is open writes there only while the other
-- team's is guessed or shown, and then not the code itself.
CREATE FUNCTION intercept_chat(game games, seat seats, line text, channel text) RETURNS line_route
LANGUAGE plpgsql AS $$
DECLARE
    side text := intercept_team_of(game, seat.id);
    own_code integer[] := (intercept_open_turn(game, seat.id)).code;
BEGIN
    IF channel = 'room' OR side IS NULL OR game.phase = 'teams' THEN
        RETURN NULL;
    ELSIF own_code IS NOT NULL AND (game.phase = 'coding' OR side = (intercept_state(game)).team) THEN
        PERFORM refuse('codemaster_is_silent', 'A codemaster cannot write to the team until the code is shown.');
    ELSIF own_code IS NOT NULL AND intercept_spells_code(line, own_code) THEN
        PERFORM refuse('spells_code', 'That has the numbers of your own code, in order. Say it another way.');
    END IF;
    RETURN route_line('team', intercept_seats(game, side));
END
$$;
