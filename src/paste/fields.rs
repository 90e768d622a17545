//! A game's options, from a link's fragment or a frame's query.

use super::wrapping::unescape_percents;
use crate::engine::mode::Mode;

const NAMES: [&str; 11] =
    ["mode", "seed", "rules", "board", "queue", "replay", "lines", "level", "opponent", "hold", "name"];
/// The first this many each ask for a game. The others only add to one.
const ASKING: usize = 6;

type Fields = Vec<(&'static str, String)>;

/// Of several links, the first of those that say the most.
pub(super) fn find(text: &str) -> Option<Fields> {
    let asks = |fields: &Fields| fields.iter().any(|(name, _)| NAMES[..ASKING].contains(name));
    links(text).iter().rev().map(|link| read(link)).filter(asks).max_by_key(Vec::len)
}

/// The words that hold a `=`, each joined to the lines that it was wrapped onto.
fn links(text: &str) -> Vec<String> {
    let (mut links, mut last) = (Vec::new(), String::new());
    for line in text.split('\n') {
        let line = line.trim_start_matches([' ', '>']).trim_end_matches(' ');
        for (index, word) in line.split(' ').enumerate() {
            if index > 0 || !goes_on(&last, word, word == line) {
                links.extend(Some(std::mem::take(&mut last)).filter(|link| link.contains('=')));
            }
            last.push_str(word);
        }
    }
    links.push(last);
    links
}

/// Whether a line's first word is the rest of the link that ended the line before.
fn goes_on(link: &str, word: &str, is_alone: bool) -> bool {
    let value = link.bytes().rev().take_while(u8::is_ascii_alphanumeric).count();
    let value = link.get(link.len() - value..).unwrap_or_default();
    let letters = word.trim_end_matches(|letter: char| !letter.is_ascii_alphanumeric());
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|letter| letter.is_ascii_digit());
    let is_rest_of_number = word.starts_with(|letter: char| letter.is_ascii_digit() || letter == '&');
    let mut words = Mode::NAMES.iter().chain(&["endless"]);
    link.ends_with(['=', '&', '#', '?'])
        || word.contains(['=', '&']) && !word.contains("://") && (!is_number(value) || is_rest_of_number)
        || is_alone
            && (is_number(value) && is_number(letters) || word.contains([':', '%']) && !word.contains('/'))
        || !value.is_empty() && words.any(|whole| whole.strip_prefix(value) == Some(letters))
}

fn read(link: &str) -> Fields {
    let mut fields = Fields::new();
    for part in link.split('&') {
        // The last, since a shortened label comes before the address that it stands for.
        let keyed = part.rmatch_indices('=').find_map(|(at, _)| {
            let before = part.get(..at)?;
            let key = before.rsplit(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
            Some((*NAMES.iter().find(|name| name.eq_ignore_ascii_case(key))?, part.get(at + 1..)?))
        });
        if let Some((name, text)) = keyed.filter(|(_, text)| !text.is_empty()) {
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
        _ => "",
    };
    let belongs = |letter: char| match letter {
        '%' | '+' | '-' | '.' => true,
        '“' | '”' | '’' | '»' | '、'..='〟' => false,
        _ => letter.is_ascii_alphanumeric() || signs.contains(letter) || name == "name" && !letter.is_ascii(),
    };
    let run = text.split(|letter| !belongs(letter)).next().unwrap_or_default();
    let row = |row: Option<&str>| row.map_or(0, str::len);
    let usual = if run.contains('/') { row(run.split('/').next()) } else { 10 };
    // A board's last dot is a cell, unless the row has enough without it.
    let is_whole = name == "board" && row(run.rsplit('/').next()) <= usual;
    let run = if is_whole { run } else { run.trim_end_matches(['.', ',', ':', '-', '"', '?']) };
    let plain = unescape_percents(&if run.is_empty() { text } else { run }.replace('+', " "));
    if matches!(name, "name" | "board" | "replay") { plain } else { plain.replace([' ', '\n'], "") }
}
