//! Random ids, secrets and codes. A room is named by its id, which is its invitation, or by a short code that can be
//! read off a wall.

/// With no vowel, a code spells no word, and has no letter that looks like a digit.
const LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 8;
const ID_LENGTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum RoomName {
    Id(String),
    Code(String),
}

pub fn random() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

/// Hex has no sign that a chat would take for markup.
pub fn new_id() -> String {
    format!("{:016x}{:08x}", random(), random() as u32)
}

pub fn is_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|sign| sign.is_ascii_hexdigit())
}

pub fn new_secret() -> String {
    (0..4).map(|_| format!("{:016x}", random())).collect()
}

/// So many groups of four letters, to be read and typed.
pub fn new_letters(groups: usize) -> String {
    let group = |_| (0..4).map(|_| char::from(LETTERS[(random() % 20) as usize])).collect::<String>();
    (0..groups).map(group).collect::<Vec<_>>().join("-")
}

/// Case, spaces and dashes make no difference to a code.
pub fn letters_in(typed: &str) -> String {
    typed.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase()
}

pub fn new_code() -> String {
    new_letters(CODE_LENGTH / 4)
}

fn with_dash(letters: &str) -> String {
    format!("{}-{}", &letters[..CODE_LENGTH / 2], &letters[CODE_LENGTH / 2..])
}

impl RoomName {
    pub fn read(typed: &str) -> Option<Self> {
        let signs = letters_in(typed);
        match signs.len() {
            ID_LENGTH => Some(Self::Id(signs.to_lowercase())),
            CODE_LENGTH => Some(Self::Code(with_dash(&signs))),
            _ => None,
        }
    }

    pub fn text(&self) -> &str {
        let (Self::Id(text) | Self::Code(text)) = self;
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_however_it_is_typed() {
        for typed in ["WDJB-MJHT", "wdjbmjht", " wdjb – MJHT\n"] {
            assert_eq!(RoomName::read(typed), Some(RoomName::Code("WDJB-MJHT".into())));
        }
        let (id, code) = (new_id(), new_code());
        assert_eq!(RoomName::read(&id.to_uppercase()), Some(RoomName::Id(id)));
        assert_eq!(RoomName::read(&code), Some(RoomName::Code(code)));
        assert_eq!(RoomName::read("WDJB-MJH"), None);
    }
}
