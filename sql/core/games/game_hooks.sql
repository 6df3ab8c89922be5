-- All that the core asks of a game. Each is the function `<kind>_<hook>`, in a file of that name in its `hooks` folder.
CREATE FUNCTION game_hooks() RETURNS TABLE (hook text, arguments text, is_required boolean)
LANGUAGE sql IMMUTABLE AS $$
    VALUES
        ('start', 'games', true),
        ('move', 'games, integer, jsonb', true),
        ('on_deadline', 'games, text', true),
        ('on_presence', 'games', true),
        ('public_view', 'games', true),
        ('private_views', 'games, integer[]', false),
        ('chat', 'games, seats, text, text', false),
        ('can_play', 'games', false),
        ('in_hand', 'games', false),
        ('on_finish', 'games, text', false),
        ('is_won', 'games', false),
        ('feats', 'games', false),
        ('results', 'games', false),
        ('show_ends', 'games', false),
        ('min_players', 'jsonb', false),
        ('estimate', 'jsonb, integer', false),
        ('suits_computers', 'bigint, jsonb', false),
        ('gallery', 'summaries', false)
$$;
