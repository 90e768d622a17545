//! A player's name, as replays carry it.

const MAX_LETTERS: usize = 20;

pub(crate) fn clean_name(typed: &str) -> String {
    clean_line(typed, MAX_LETTERS)
}

/// At most so many letters on one line, without those that can't be seen or that turn the text round them.
pub(crate) fn clean_line(typed: &str, most: usize) -> String {
    let is_unseen = |letter: char| {
        matches!(letter, '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}' | '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}')
            || matches!(letter, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}')
            || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}')
    };
    let (mut name, mut count, mut after_gap) = (String::new(), 0, false);
    for letter in typed.chars() {
        if letter.is_whitespace() {
            after_gap = count > 0;
        } else if !is_unseen(letter) {
            count += 1 + usize::from(after_gap);
            if count > most {
                break;
            }
            name.extend(std::mem::take(&mut after_gap).then_some(' '));
            name.push(letter);
        }
    }
    name
}
