//! Keeps abuse out of the names that strangers see. It knows English best, so entries can be reported too.

use fourfall::competition::api::{Problem, Rejection};
use rustrict::{Censor, Type};

/// These are refused even inside a word that is written as a name is.
const NEVER: [&str; 24] = [
    "asshole", "bastard", "bigdick", "bitch", "blowjob", "cocksuck", "cunt", "dickface", "dickhead",
    "faggot", "fuck", "hitler", "nigga", "nigger", "penis", "pussy", "rapist", "retard", "shitface",
    "shithead", "slut", "vagina", "wanker", "whore",
];
/// Each of these is the name of too many people to refuse.
const ALWAYS: [&str; 4] = ["Dick", "Dong", "Phuc", "Phúc"];
/// A word or a phrase doesn't begin with so long a match by chance.
const LONG_MATCH: &str = "********";

/// The scripts from Armenian to Khmer. The filter takes their letters for the Latin ones that they resemble.
fn is_foreign(word: &str) -> bool {
    word.chars().all(|letter| matches!(letter, '\u{530}'..='\u{17ff}' | '\u{200c}' | '\u{200d}'))
}

/// It has only letters, with a capital, and none in the middle of a word.
fn is_written_as_name(words: &[&str]) -> bool {
    let is_plain =
        |word: &&str| word.chars().all(char::is_alphabetic) && !word.chars().skip(1).any(char::is_uppercase);
    words.iter().all(is_plain) && words.iter().any(|word| word.starts_with(char::is_uppercase))
}

/// A mild word is let through, since too many real names are one. Many more have a bad word inside, as Hoffmann and
/// Yamashita do, so what is written as a name is judged by its whole words.
fn is_abusive(name: &str) -> bool {
    let is_judged = |word: &&str| !is_foreign(word) && !ALWAYS.contains(word);
    let words: Vec<_> = name.split([' ', '-', '\'', '’']).filter(is_judged).collect();
    let (text, abuse) =
        (words.join(" "), Type::MODERATE_OR_HIGHER & (Type::PROFANE | Type::OFFENSIVE | Type::SEXUAL));
    let (starred, found) = Censor::from_str(&text)
        .with_censor_threshold(abuse)
        .with_censor_first_character_threshold(Type::ANY)
        .censor_and_analyze();
    let is_bad = |word: &str| word.chars().all(|sign| sign == '*') || word.starts_with(LONG_MATCH);
    let has_bad_word = starred.split_whitespace().any(is_bad);
    let has_bad_part = NEVER.iter().any(|part| text.to_lowercase().contains(part));
    found.is(abuse) && (has_bad_word || has_bad_part || !is_written_as_name(&words))
}

/// The filter builds its tables when it is first used, which is too long to keep the sockets' threads for.
pub async fn allowed(name: String) -> Result<String, Problem> {
    let checked = tokio::task::spawn_blocking(|| Some(name).filter(|name| !is_abusive(name))).await;
    checked.ok().flatten().ok_or_else(|| Rejection::BadName.because("that name isn't allowed here"))
}

#[cfg(test)]
mod tests {
    use super::is_abusive;

    #[test]
    fn abuse_is_refused_however_it_is_spelt() {
        for name in [
            "fuck you",
            "F U C K",
            "ｆｕｃｋ",
            "sh1thead",
            "xXcuntXx",
            "Hitler1488",
            "Fuckface",
            "Big Cock",
            "f-u-c-k",
            "Niggerman",
            "Kill Jews",
            "fuсk",
        ] {
            assert!(is_abusive(name), "{name}");
        }
    }

    #[test]
    fn ordinary_names_are_let_through() {
        let names = "Ann,Cassandra,Hancock,Dickens,Scunthorpe FC,Class 5B,Analyst,Yamashita,Matsushita,Nigel,Titus,Kuntal,\
            Phuc,Anastasia,Essex Club,José,Zoë,O'Brien,さくら,王小明,민준,Саша,محمد,T-spin fan,<b>Bob</b>,=1+1,Player 69,\
            Hoffmann,Hoàng,Anaïs,Nasir,Kumiko,Dong Li,van der Hoeven,София,თამარა,ศรทอง";
        let refused: Vec<_> = names.split(',').filter(|&name| is_abusive(name)).collect();
        assert_eq!(refused, [""; 0]);
    }
}
