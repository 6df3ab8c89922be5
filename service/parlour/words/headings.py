"""What the columns of a word table are called, in the languages that rooms can have."""

import re

WORD_HEADING = re.compile(
    r"(?:key ?|head|target |new |vocab(?:ulary)? )?words?|terms?|vocab(?:ulary)?|front|lemma|expression|wort|wörter"
    r"|begriffe?|vokabeln?|palabras?|términos?|vocabulario|mots?|termes?|vocabulaire|has[łl][oa]|s[łl]ow[oa]"
    r"|s[łl]ówk[oa]|palavras?|termos?|vocabulário|parol[ae]|vocabol[oi]|woord(?:en)?|kelime(?:ler)?|sözcük|слов[оа]"
    r"|терм[иі]н|(?:ال)?كلم(?:ة|ات)|शब्द|単語|語彙|단어|어휘|单词|词语|生词|词汇",
    re.IGNORECASE,
)
# A form's question, as in "Suggest a word".
ASKS_FOR_A_WORD = re.compile(r".* word\??", re.IGNORECASE)
OTHERS_HEADING = re.compile(
    r"(?:s[iy]n[oóô]n[iy]m|altern|also|other|accept|aka\b|auch|weitere|también|otr[ao]s|aussi|autres|inne|także|também"
    r"|outr[ao]s|син[оі]н[иі]м|同义词|類義語|동의어).*",
    re.IGNORECASE,
)
ANY_HEADING = re.compile(
    r"#|n[or°º]\.?|№|id|name|back|meanings?|definitions?|description|translations?|category|topic|theme|level|unit|lesson"
    r"|week|notes?|examples?|hint|tags?|type|pos|part of speech|english|german|french|spanish|italian|chinese|japanese"
    r"|bedeutung|übersetzung|beispiel|deutsch|englisch|significado|definición|traducción|español|inglés|sens|définition"
    r"|traduction|français|anglais|znaczenie|definicja|tłumaczenie|polski|angielski|definição|tradução|português|inglês"
    r"|significato|traduzione|italiano|inglese|betekenis|vertaling|nederlands|engels|anlamı?|türkçe|перевод|значение"
    r"|переклад|значення|المعنى|अर्थ|意味|英語|日本語|뜻|영어|释义|意思|中文|英文"
    r"|question|answer|character|timestamp|(?:column|spalte|colonne|columna) ?\d+|polish|russian|portuguese"
    r"|ukrainian|korean|arabic|hindi|französisch|spanisch|latein|alemán|francés|allemand|espagnol|niemiecki|duits|frans"
    r"|tedesco|francese|espanhol|[İi]ngilizce|английский|русский|немецкий|англійська|українська"
    r"|dutch|turkish|한국어|英语|हिंदी|العربية",
    re.IGNORECASE,
)
