CREATE FUNCTION intercept_random_code(besides integer[]) RETURNS integer[]
LANGUAGE sql AS $$
    SELECT ARRAY[one, two, three]
    FROM generate_series(1, 4) AS one, generate_series(1, 4) AS two, generate_series(1, 4) AS three
    WHERE one <> two AND one <> three AND two <> three AND ARRAY[one, two, three] IS DISTINCT FROM besides
    ORDER BY dice()
    LIMIT 1
$$;
