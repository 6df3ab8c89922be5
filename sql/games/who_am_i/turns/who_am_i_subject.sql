-- Who the asker says they are: the line without "Am I", in any of the room languages, and without the small words and
-- marks around it. Of "Am I from Narnia?" that leaves "from Narnia", which is nobody's name.
CREATE FUNCTION who_am_i_subject(line text) RETURNS text
LANGUAGE sql IMMUTABLE AS $$
    SELECT regexp_replace(regexp_replace(
        without_emoji(line) COLLATE "und-x-icu",
        '^(?:.*\m(?=(?:am i|bin ich|ben ik|suis[- ]je|czy jestem)\M)|[^[:alnum:]]*)(?:(?:'
            || 'so|ok|okay|then|wait|oh|hm+|i think|i guess|maybe|perhaps|possibly|actually|really|by any chance|called|named'
            || '|am i|i am|i[''’]?m|(?:could|might) (?:i|it) be|i must be|is (?:it|this|my name|my character)|it[''’]s'
            || '|also|dann|bin ich|ich bin|hei(?:ß|ss)e ich|ist es|vielleicht|etwa|zufällig|ben ik|ik ben|heet ik|misschien|soms|nou|toevallig'
            || '|alors|est[- ]ce que|suis[- ]je|je suis|serais[- ]je|je m[''’]appelle|c[''’]est|bien|peut[- ][êe]tre'
            || '|entonces|acaso|yo|soy|es|me llamo|mi chiamo|ser[ée]|creo que|allora|io|sono|forse|per caso|ent[ãa]o|ser[áa] que|acho que|eu|sou'
            || '|czy|ja|jestem|to|mo[żz]e|ben|yoksa|acaba|а|я|это|це|чи|случайно не|случайно|может|може|неужели|невже|هل|[أا]نا|क्या|मैं'
            || '|혹시|저는|나는|제가|내가|난|전|나|저'
            || ')[ ,:.…!?—–-]+|(?:もしかして|(?:[私僕俺]|わたし|ぼく|おれ|自分)(?:は|って)|(?:那|难道)?我?就?是(?:不是)?)[ 、，]*)*',
        '', 'i'
    ), '(?:[ ,]+(?:maybe|perhaps|by any chance|then|right|or not|lol|(?:ha)+|oder|vielleicht|m[iıuü]y[iıuü]m|m[iıuü]|हू[ँं]|क्या|ли|맞[아나][요]?|맞죠)'
        || '|ですか|でしょうか|ですね|なの|かな|だ|[对對]?[吗嗎吧么]|인가요?|입니까|이에요|예요|이?[야니냐]|[[:space:][:punct:]])*$', '', 'i')
$$;
