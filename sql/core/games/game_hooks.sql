-- All that the core asks of a game. Each is the function `<kind>_<hook>`, in a file of that name in its `hooks` folder.
CREATE FUNCTION game_hooks() RETURNS TABLE (hook text, arguments text, result text, is_required boolean)
LANGUAGE sql IMMUTABLE AS $$
    VALUES
        ('start', 'games', 'void', true),
        ('move', 'games, integer, jsonb', 'void', true),
        ('on_deadline', 'games, text', 'void', true),
        ('on_presence', 'games', 'void', true),
        ('public_view', 'games', 'jsonb STABLE', true),
        ('private_views', 'games, integer[]', 'TABLE (audience integer[], shown jsonb) STABLE', false),
        ('chat', 'games, seats, text, text', 'line_route', false),
        ('can_play', 'games', 'boolean STABLE', false),
        ('in_hand', 'games', 'integer[] STABLE', false),
        ('on_finish', 'games, text', 'void', false),
        ('is_won', 'games', 'boolean STABLE', false),
        ('feats', 'games', 'SETOF feat STABLE', false),
        ('results', 'games', 'SETOF result_row STABLE', false),
        ('show_ends', 'games', 'bigint STABLE', false),
        ('min_players', 'jsonb', 'integer STABLE', false),
        ('estimate', 'jsonb, integer', 'double precision STABLE', false),
        ('suits_computers', 'bigint, jsonb', 'boolean STABLE', false),
        ('gallery', 'summaries', 'jsonb STABLE', false)
$$;
