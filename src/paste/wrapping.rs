//! Takes off the encodings and escapes that text gathers on its way.

use crate::engine::notation::half_width;

/// UTF-16 is told by its mark, or by the zero beside its first letter.
pub fn decode(input: &[u8]) -> String {
    let unit = match input {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return utf8(input),
    };
    char::decode_utf16(input.as_chunks().0.iter().map(|&pair| unit(pair))).flatten().collect()
}

/// Without what isn't UTF-8, as an accent from an older encoding.
fn utf8(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
}

/// Text with plain spaces, signs and line ends, and nothing unseen in it.
pub(crate) fn plain(text: &str) -> String {
    TYPOGRAPHY.rewrite(text)
}

/// Undoes all but percent escapes, which a link's own values may need to keep.
pub(super) fn unwrap(text: &str, typography: Rule) -> String {
    let mut text = typography.rewrite(text);
    // Mail's quoted-printable, unless it is only a name that begins so.
    if text.matches("=3D").count() > text.matches("name=3D").count() {
        text = unescape_bytes(&text.replace("=\n", ""), b'=');
    }
    // Twice, for markup that was escaped again.
    for _ in 0..2 {
        if text.contains(MARKUP.starts) {
            text = typography.rewrite(&MARKUP.rewrite(&text));
        }
    }
    text
}

pub(super) fn unescape_percents(text: &str) -> String {
    if text.contains('%') { unescape_bytes(text, b'%') } else { text.into() }
}

/// Turns `sign` and two hex digits into their byte.
fn unescape_bytes(text: &str, sign: u8) -> String {
    let digit = |letter: u8| char::from(letter).to_digit(16);
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let Some(&byte) = rest.split_off_first() {
        if let [high, low, after @ ..] = rest
            && let (true, Some(high), Some(low)) = (byte == sign, digit(*high), digit(*low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(byte);
        }
    }
    utf8(&bytes)
}

/// One kind of escape.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    /// Whether an escape can begin with a letter. The text between such letters is copied whole.
    starts: fn(char) -> bool,
    /// Writes what the start of some text stands for, and returns the rest. It declines by returning nothing.
    read: for<'a> fn(char, &'a str, &mut String) -> Option<&'a str>,
}

pub(super) const TYPOGRAPHY: Rule =
    Rule { starts: |letter| !matches!(letter, '\n' | ' '..='~'), read: typography };
/// Keeps what a chat's names need: the tabs that end them, and the joiners in Persian words and in emoji.
pub(super) const CHAT_TYPOGRAPHY: Rule = Rule {
    starts: |letter| !matches!(letter, '\t' | '\n' | ' '..='~' | '\u{200c}' | '\u{200d}'),
    read: typography,
};
const MARKUP: Rule = Rule { starts: |letter| matches!(letter, '&' | '<' | '\\'), read: markup };

impl Rule {
    fn rewrite(self, mut text: &str) -> String {
        let mut plain = String::with_capacity(text.len());
        while let Some((at, letter)) = text.char_indices().find(|&(_, letter)| (self.starts)(letter)) {
            plain.push_str(&text[..at]);
            let rest = &text[at + letter.len_utf8()..];
            text = (self.read)(letter, rest, &mut plain).unwrap_or_else(|| {
                plain.push(letter);
                rest
            });
        }
        plain + text
    }
}

/// What word processors, input methods and Windows put in.
fn typography<'a>(letter: char, rest: &'a str, plain: &mut String) -> Option<&'a str> {
    match letter {
        '\r' if rest.starts_with('\n') => {}
        '\u{ad}'
        | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}'
        | '\u{feff}' => {}
        '\r' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
        '\t' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{3000}' => plain.push(' '),
        '–' | '—' => plain.push_str("--"),
        '‐' | '‑' | '−' => plain.push('-'),
        '…' => plain.push_str("..."),
        '！'..='～' => plain.push(half_width(letter)),
        _ => return None,
    }
    Some(rest)
}

/// HTML's entities and line breaks, and the backslashes of Markdown and JSON.
fn markup<'a>(letter: char, rest: &'a str, plain: &mut String) -> Option<&'a str> {
    let up_to = |end: u8| {
        let length = rest.bytes().take(9).position(|byte| byte == end)?;
        Some((rest.get(..length)?, rest.get(length + 1..)?))
    };
    let numbered = |digits: &str, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    let (meant, rest) = match letter {
        '&' => {
            let (name, rest) = up_to(b';')?;
            let meant = match name.as_bytes() {
                b"amp" => '&',
                b"lt" => '<',
                b"gt" => '>',
                b"quot" => '"',
                b"nbsp" => ' ',
                b"shy" => '\u{ad}',
                [b'#', b'x' | b'X', ..] => numbered(name.get(2..)?, 16)?,
                _ => numbered(name.strip_prefix('#')?, 10)?,
            };
            (meant, rest)
        }
        '<' => {
            let (tag, rest) = up_to(b'>')?;
            match tag.trim_end_matches(['/', ' ']) {
                "br" | "BR" => ('\n', rest),
                "wbr" => return Some(rest),
                _ => return None,
            }
        }
        '\\' => match rest.bytes().next()? {
            b'u' => (numbered(rest.get(1..5)?, 16)?, rest.get(5..)?),
            b'n' => ('\n', rest.get(1..)?),
            b'r' => ('\r', rest.get(1..)?),
            sign if sign.is_ascii_punctuation() => (sign.into(), rest.get(1..)?),
            _ => return None,
        },
        _ => return None,
    };
    plain.push(meant);
    Some(rest)
}
