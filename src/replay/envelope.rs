//! The mark, length and checksum round a journal. This part is the same in every format version,
//! so damage can always be told from novelty.

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use crate::engine::error::{Error, ErrorKind};

pub(crate) const MARK: &[u8; 4] = b"4FAL";
pub(crate) const HEAD: usize = 12;
pub(crate) const MAX_BYTES: usize = 4 << 20;

fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

pub(crate) fn seal(journal: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(HEAD + journal.len());
    for part in &[MARK, &(journal.len() as u32).to_le_bytes(), &checksum(journal).to_le_bytes(), journal] {
        bytes.extend_from_slice(part);
    }
    bytes
}

pub(crate) fn altered() -> Error {
    Error::new(ErrorKind::Altered, "the replay has been altered or damaged")
}

/// The size that a replay's first bytes give for all of it.
pub(crate) fn stated_size(head: &[u8]) -> Option<usize> {
    let length = u32::from_le_bytes(*head.get(MARK.len()..)?.first_chunk()?);
    Some(HEAD.saturating_add(length as usize))
}

/// Returns the journal inside.
pub(crate) fn open(bytes: &[u8]) -> Result<&[u8], Error> {
    let cut_short = || Error::new(ErrorKind::CutShort, "the replay is cut short");
    if bytes.len() > MAX_BYTES {
        return Err(Error::new(ErrorKind::TooLarge, "the replay is too large: the limit is 4 MiB"));
    }
    if bytes.is_empty() || !bytes.iter().zip(MARK).all(|(a, b)| a == b) {
        return Err(Error::new(ErrorKind::NotAReplay, "this is not a Fourfall replay"));
    }
    let (head, journal) = bytes.split_first_chunk::<HEAD>().ok_or_else(cut_short)?;
    let word = |at: usize| u32::from_le_bytes([head[at], head[at + 1], head[at + 2], head[at + 3]]);
    let (length, whole) = (word(4) as usize, checksum(journal) == word(8));
    match whole {
        true if journal.len() == length => Ok(journal),
        false if journal.len() < length && length <= MAX_BYTES => Err(cut_short()),
        _ => Err(altered()),
    }
}

/// A whole replay's length and checksum as one number, which tells it from others.
#[cfg(feature = "importer")]
pub(crate) fn fingerprint(replay: &[u8]) -> u64 {
    replay.get(MARK.len()..).and_then(|rest| rest.first_chunk()).map_or(0, |&bytes| u64::from_le_bytes(bytes))
}
