-- A setting that lists people: objects that each hold a `seat` or, for someone who may not have come yet, a `name`.
CREATE FUNCTION is_roster(setting jsonb) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT jsonb_typeof(setting) = 'array' AND (setting -> 0) ?| '{seat, name}'
$$;
