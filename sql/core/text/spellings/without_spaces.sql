CREATE FUNCTION without_spaces(spellings text[]) RETURNS text[]
LANGUAGE sql STABLE AS $$
    SELECT string_to_array(replace(array_to_string(spellings, ','), ' ', ''), ',')
$$;
