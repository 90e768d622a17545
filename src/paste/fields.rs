//! A game's options, from a link's fragment or a frame's query.

use super::wrapping::unescape_percents;
use crate::engine::mode::Mode;
use crate::engine::puzzle::GoalKind;

const NAMES: [&str; 13] = [
    "mode", "seed", "rules", "board", "queue", "replay", "lines", "level", "opponent", "hold", "name",
    "goal", "caption",
];
/// So many of the names, from the first, ask for a game. The others only add to one.
const ASKING: usize = 6;

/// Each line's end that may be inside a link costs a look at all of that link, so both are limited.
const MAX_JOINS: usize = 4096;
const MAX_LINK: usize = 16 << 10;

type Fields = Vec<(&'static str, String)>;

/// Of several links, the first of those that say the most.
pub(super) fn find(text: &str) -> Option<Fields> {
    let asks = |fields: &Fields| fields.iter().any(|(name, _)| NAMES[..ASKING].contains(name));
    if !text.contains('=') {
        return None;
    }
    links(text).iter().rev().map(|link| read(link)).filter(asks).max_by_key(Vec::len)
}

/// The words that hold a `=`, each joined to the lines that it was wrapped onto.
fn links(text: &str) -> Vec<String> {
    let (mut links, mut last) = (Vec::new(), String::new());
    let mut joins = 0..MAX_JOINS;
    for line in text.split('\n') {
        let line = line.trim_start_matches([' ', '>']).trim_end_matches(' ');
        for (index, word) in line.split(' ').enumerate() {
            let has_signs =
                |text: &str| text.bytes().any(|letter| matches!(letter, b'=' | b'&' | b'#' | b'?'));
            let may_join = index == 0 && last.len() < MAX_LINK && (has_signs(word) || has_signs(&last));
            if !(may_join && joins.next().is_some() && goes_on(&last, word, word == line)) {
                links.extend(last.contains('=').then(|| last.clone()));
                last.clear();
            }
            last.push_str(word);
        }
    }
    links.push(last);
    links
}

/// Whether a line's first word is the rest of the link that ended the line before.
fn goes_on(link: &str, word: &str, is_alone: bool) -> bool {
    let (name, value) = field_in(link.rsplit('&').next().unwrap_or_default()).unwrap_or_default();
    let bare = word.trim_end_matches(['.', ',', '!', ')', '>', '*', '`', '"']);
    let is_made_of = |letters: &str| !bare.is_empty() && bare.chars().all(|letter| letters.contains(letter));
    let is_number = !value.is_empty() && value.bytes().all(|letter| letter.is_ascii_digit());

    let broke_at_a_sign = link.ends_with(['=', '&', '#', '?']);
    let holds_a_field = word.contains(['=', '&']) && !word.contains("://");
    let suits_a_number = word.starts_with(|letter: char| letter.is_ascii_digit() || letter == '&');
    let mut words = Mode::NAMES.iter().chain(GoalKind::NAMES).chain(&["endless"]);
    let ends_a_word = words.any(|whole| whole.strip_prefix(value) == bare.split(':').next());
    let is_a_rule = bare.split_once(':').is_some_and(|(rule, set)| {
        !set.is_empty() && !rule.ends_with(|letter: char| letter.is_ascii_digit())
    });
    let ends_the_value = match name {
        "board" => is_made_of("ILOZTJSX_.,/"),
        "queue" => is_made_of("ILOZTJS0123"),
        "rules" => value.ends_with([':', ',']) || is_a_rule,
        "goal" => value.ends_with(':') && is_made_of("0123456789"),
        "name" | "caption" => bare.contains('+') || unescape_percents(bare) != bare,
        _ => is_number && is_made_of("0123456789"),
    };
    broke_at_a_sign
        || holds_a_field && (suits_a_number || !is_number)
        || ends_a_word && !value.is_empty()
        || is_alone && ends_the_value
}

/// The last in some text, since a shortened label comes before the address that it stands for.
fn field_in(text: &str) -> Option<(&'static str, &str)> {
    text.rmatch_indices('=').find_map(|(at, _)| {
        let key = text.get(..at)?.rsplit(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
        Some((*NAMES.iter().find(|name| name.eq_ignore_ascii_case(key))?, text.get(at + 1..)?))
    })
}

fn read(link: &str) -> Fields {
    let mut fields = Fields::new();
    for part in link.split('&') {
        if let Some((name, text)) = field_in(part).filter(|(_, text)| !text.is_empty()) {
            fields.retain(|&(other, _)| other != name);
            fields.push((name, value(name, text)));
        }
    }
    fields
}

/// Without the punctuation that follows it. A value that is nothing else is kept, for the engine to name.
fn value(name: &str, text: &str) -> String {
    let signs = match name {
        "rules" => ":,={}\"",
        "board" | "queue" => "_/#@?,|",
        "replay" => "_/:~",
        "goal" => ":",
        _ => "",
    };
    let is_prose = matches!(name, "name" | "caption");
    let belongs = |letter: char| match letter {
        '%' | '+' | '-' | '.' => true,
        '“' | '”' | '’' | '»' | '、'..='〟' => false,
        _ => letter.is_ascii_alphanumeric() || signs.contains(letter) || is_prose && !letter.is_ascii(),
    };
    let run = text.split(|letter| !belongs(letter)).next().unwrap_or_default();
    let row = |row: Option<&str>| row.map_or(0, str::len);
    let usual = if run.contains('/') { row(run.split('/').next()) } else { 10 };
    // A board's last dot is a cell, unless the row has enough without it.
    let is_whole = name == "board" && row(run.rsplit('/').next()) <= usual;
    let run = if is_whole { run } else { run.trim_end_matches(['.', ',', ':', '-', '"', '?']) };
    let plain = unescape_percents(&if run.is_empty() { text } else { run }.replace('+', " "));
    if is_prose || matches!(name, "board" | "replay") { plain } else { plain.replace([' ', '\n'], "") }
}
