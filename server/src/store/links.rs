//! Short links. Each holds a replay, and the preview that was made of it.

use fourfall::competition::api::Rejection;
use fourfall::competition::{Preview, Timestamp};
use hmac::{Hmac, Mac};
use sha2::Sha256;

use super::expiry::RECORD_BYTES;
use super::{Outcome, found, refuse};
use crate::database::{Connection, rows, statement, values};

/// A chat takes none of these for markup or for the end of a sentence.
const SIGNS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// That is 71 bits.
const ID_LENGTH: usize = 12;

pub struct Link {
    pub replay: Vec<u8>,
    /// The piece at which it opens.
    pub at: Option<u32>,
    /// As `Sites::page_to_keep` gave it.
    pub page: String,
}

impl Link {
    /// The same link always has the same id, and nobody can work that out without the database's key.
    pub fn id(&self, key: &str) -> String {
        let mac = Hmac::<Sha256>::new_from_slice(key.as_bytes()).expect("HMAC takes a key of any length");
        let head = format!("link {} {}\n", self.at.map_or(-1, i64::from), self.page);
        let digest = mac.chain_update(head).chain_update(&self.replay).finalize().into_bytes();
        let sign = |pair: &[u8]| SIGNS[usize::from(u16::from_be_bytes([pair[0], pair[1]])) % SIGNS.len()];
        digest.chunks(2).take(ID_LENGTH).map(sign).map(char::from).collect()
    }
}

/// The id that some text begins with. What a chat has stuck to its end makes no difference.
pub fn id_in(text: &str) -> &str {
    text.split(|sign: char| !sign.is_ascii_alphanumeric()).next().unwrap_or_default()
}

fn unless_removed<T>(removed: i64, thing: T) -> Outcome<T> {
    if removed == 0 { Ok(thing) } else { refuse(Rejection::Removed, "the link has been removed") }
}

/// Refuses one that has been removed, so that sending it again brings nothing back.
pub async fn exists(db: &mut Connection, id: &str) -> Outcome<bool> {
    let removed = values!("select removed from links where id = $1", id).fetch_optional(db).await?;
    removed.map_or(Ok(false), |removed| unless_removed(removed, true))
}

/// Gives the bytes that it counts for.
pub async fn add(
    db: &mut Connection,
    id: &str,
    link: &Link,
    preview: &Preview,
    now: Timestamp,
) -> sqlx::Result<i64> {
    let preview = serde_json::to_string(preview).map_err(|error| sqlx::Error::Encode(error.into()))?;
    let size = RECORD_BYTES + (link.replay.len() + link.page.len() + preview.len()) as i64;
    let sql = "insert into links values ($1, $2, $3, 0, $4, $5, $6, $7)";
    let at = link.at.map(i64::from);
    statement!(sql, id, now, size, at, &link.page, preview, &link.replay[..]).execute(db).await.map(|_| size)
}

/// Notes that it has been asked for again, which puts its expiry off.
pub async fn renew(db: &mut Connection, id: &str, now: Timestamp) -> sqlx::Result<()> {
    statement!("update links set shared = $2 where id = $1", id, now).execute(db).await.map(drop)
}

pub async fn get(db: &mut Connection, id: &str) -> Outcome<(Link, Preview)> {
    let sql = "select removed, piece, page, preview, replay from links where id = $1";
    let row: (i64, Option<i64>, String, String, Vec<u8>) =
        found(rows!(sql, id).fetch_optional(db).await?, "link")?;
    let (removed, at, page, preview, replay) = row;
    let link = unless_removed(removed, Link { replay, at: at.map(|at| at as u32), page })?;
    Ok((link, serde_json::from_str(&preview).map_err(|error| sqlx::Error::Decode(error.into()))?))
}

/// Deletes what it holds, and keeps its id for good: it is dated so that it never expires.
pub async fn remove(db: &mut Connection, id: &str) -> Outcome<()> {
    let sql = "update links set removed = 1, size = $2, page = '', preview = '', replay = $3, shared = $4 \
        where id = $1";
    let changed = statement!(sql, id, RECORD_BYTES, Vec::<u8>::new(), Timestamp::MAX).execute(db).await?;
    found((changed.rows_affected() > 0).then_some(()), "link")
}

/// The bytes that count against the links' own limit.
pub async fn usage(db: &mut Connection) -> sqlx::Result<i64> {
    values!("select cast(coalesce(sum(size), 0) as bigint) from links").fetch_one(db).await
}
