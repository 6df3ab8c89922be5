-- Folded text with one letter for all that people type in its place.
CREATE FUNCTION unify_letters(folded text) RETURNS text
LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    IF is_ascii(folded) THEN
        RETURN folded;
    END IF;
    -- Final forms in Greek and Hebrew; Ukrainian ґ.
    folded := translate(folded, U&'ςґ\05DA\05DD\05DF\05E3\05E5', U&'σг\05DB\05DE\05E0\05E4\05E6');
    -- A keyboard without Ukrainian's і has a Latin one.
    folded := regexp_replace(folded, '(?<=[а-я])i|i(?=[а-я])', 'і', 'g');
    IF folded ~ '[\u0600-\u06FF]' THEN
        folded := translate(
            folded,
            -- Alef with any hamza; the forms of yeh, of heh, of kaf and of waw; Arabic and Persian digits.
            U&'\0622\0623\0625\0671' || U&'\0649\06CC\0626\06D2' || U&'\0629\06C0\06C1\06C3\06BE\06D5' || U&'\06A9\06AA\0624'
                || '٠١٢٣٤٥٦٧٨٩' || '۰۱۲۳۴۵۶۷۸۹',
            repeat(U&'\0627', 4) || repeat(U&'\064A', 4) || repeat(U&'\0647', 6) || U&'\0643\0643\0648'
                || repeat('0123456789', 2)
        );
    END IF;
    IF folded ~ '[\u0900-\u0D7F]' THEN
        folded := unify_indic(folded);
    END IF;
    IF folded ~ '[\u0E00-\u0EFF]' THEN
        -- What looks the same in Thai and Lao: a vowel typed as two, a mark typed twice, a tone typed before its vowel.
        folded := translate(replace(replace(folded, 'เเ', 'แ'), 'ເເ', 'ແ'), 'ๅ๐๑๒๓๔๕๖๗๘๙', 'า0123456789');
        folded := regexp_replace(folded, '([\u0E31\u0E34-\u0E39\u0E47-\u0E4D])\1+', '\1', 'g');
        folded := regexp_replace(
            folded, '([\u0E48-\u0E4C\u0EC8-\u0ECC])([\u0E31\u0E34-\u0E39\u0E4D\u0EB1\u0EB4-\u0EBB\u0ECD])', '\2\1', 'g'
        );
    END IF;
    RETURN translate(
        folded,
        'ァアィイゥウェエォオカガキギクグケゲコゴサザシジスズセゼソゾタダチヂッツヅテデトドナニヌネノハバパヒビピフブプヘベペホボポマミムメモャヤュユョヨラリルレロヮワヰヱヲンヴヵヶヽヾ',
        'ぁあぃいぅうぇえぉおかがきぎくぐけげこごさざしじすずせぜそぞただちぢっつづてでとどなにぬねのはばぱひびぴふぶぷへべぺほぼぽまみむめもゃやゅゆょよらりるれろゎわゐゑをんゔゕゖゝゞ'
    );
END
$$;
