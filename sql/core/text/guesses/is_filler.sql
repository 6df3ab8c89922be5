-- The small words that guesses are wrapped in, and that talk is made of. "Looks like a dog" holds no slip for "bike".
CREATE FUNCTION is_filler(word text) RETURNS boolean
LANGUAGE sql IMMUTABLE AS $$
    SELECT word = ANY (string_to_array(
        'the and for not its one two three some that this what with like look looks kind sort think thing maybe '
            || 'have has had here there where when why who how you your they them was were are will would could should been '
            || 'does dont cant can just know see get got good nice back come make made more much very really from than then '
            || 'time idea wait sure well yes all but too now way going said guess something anything nothing everyone '
            || 'ist das der die ein eine einen und oder mit kein wie was sind zwei '
            || 'una uno los las del que con por para como eso esto sera creo dos '
            || 'est une les des pas avec peut etre deux czy jest nie moze chyba jak dwa uma com nao isso acho dois',
        ' '
    ))
$$;
