-- A line as `traces_of` a word are looked for in it: run together, and then with a space before each word.
CREATE FUNCTION traced(spelling text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT keystrokes_of(replace(spelling, ' ', '')) || ' ' || spelling
$$;
