-- Whether a line has a code's numbers in its order, as digits or as words of any of the room languages.
CREATE FUNCTION intercept_spells_code(line text, code integer[]) RETURNS boolean
LANGUAGE sql STABLE AS $$
    WITH numbers AS MATERIALIZED (
        SELECT DISTINCT digit, fold(name) AS key
        FROM (VALUES
            ('1', '{one, eins, uno, un, jeden, um, een, bir, один, раз, واحد, ١, एक, १, 一, いち, 일, 하나}'::text[]),
            ('2', '{two, zwei, dos, deux, dwa, dois, due, twee, iki, два, اثنان, اثنين, ٢, दो, २, 二, に, 이, 둘}'),
            ('3', '{three, drei, tres, trois, trzy, tre, drie, üç, три, ثلاثة, ٣, तीन, ३, 三, さん, 삼, 셋}'),
            ('4', '{four, vier, cuatro, quatre, cztery, quatro, quattro, dört, четыре, чотири, أربعة, اربعة, ٤, चार, ४, 四, よん, 사, 넷}')
        ) AS lists (digit, names), unnest(names || digit) AS name
    )
    SELECT coalesce(strpos(string_agg(digit, '' ORDER BY place), array_to_string(code, '')) > 0, false)
    FROM regexp_matches(
        -- Chinese, Japanese and Korean run their numerals together, and Arabic joins "and" to the next word.
        regexp_replace(
            regexp_replace(line, '[\u3400-\u9FFF일이삼사]|いち|に|さん|よん', ' \& ', 'g'), '(?<![\u0621-\u064A])و(?!احد)', ' ', 'g'
        ) COLLATE "und-x-icu",
        '[[:alpha:]\u0900-\u0963]+|\S', 'g'
    ) WITH ORDINALITY AS pieces (piece, place)
    JOIN numbers ON key = fold(piece[1])
$$;
