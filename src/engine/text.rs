//! Building text without `core::fmt`, which alone would add 2 kB to the page's download.

use alloc::string::String;

pub(crate) fn push_number(text: &mut String, value: u64) {
    if value >= 10 {
        push_number(text, value / 10);
    }
    text.push(char::from(b'0' + (value % 10) as u8));
}

/// `template` with each `%` replaced by the next of `words`, and each `$` by the next of `numbers`.
pub(crate) fn fill(template: &str, words: &[&str], numbers: &[u32]) -> String {
    let (mut text, mut words, mut numbers) = (String::new(), words.iter(), numbers.iter());
    for letter in template.chars() {
        match letter {
            '%' => text.push_str(words.next().unwrap_or(&"")),
            '$' => push_number(&mut text, numbers.next().map_or(0, |&number| number.into())),
            _ => text.push(letter),
        }
    }
    text
}
