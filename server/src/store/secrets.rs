//! Keys, and the codes that give a device one. Only their hashes are stored. Each is random and long, so a plain hash will do.

use fourfall::competition::api::{CodeKind, Credentials, NamedPlayer, Rejection};
use fourfall::competition::{MINUTE, Timestamp};
use sha2::{Digest, Sha256};

use super::{Outcome, refuse};
use crate::codes::{letters_in, new_letters, new_secret};
use crate::database::{Connection, rows, statement, values};

const LINK_LASTS: Timestamp = 10 * MINUTE;
/// Beyond so many, the oldest device is signed out.
const MOST_DEVICES: i64 = 20;

fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}

async fn add(
    db: &mut Connection,
    (player, kind): (&str, &str),
    secret: &str,
    now: Timestamp,
    expires: Option<Timestamp>,
) -> sqlx::Result<()> {
    let sql = "insert into secrets values ($1, $2, $3, $4, $5)";
    statement!(sql, hash(secret), player, kind, now, expires).execute(db).await.map(drop)
}

pub async fn issue_key(
    db: &mut Connection,
    player: NamedPlayer,
    now: Timestamp,
) -> sqlx::Result<Credentials> {
    let sql = "delete from secrets where player = $1 and kind = 'key' and hash not in \
        (select hash from secrets where player = $1 and kind = 'key' order by made desc limit $2)";
    statement!(sql, &player.id, MOST_DEVICES - 1).execute(&mut *db).await?;
    let key = new_secret();
    add(db, (&player.id, "key"), &key, now, None).await?;
    Ok(Credentials { id: player.id, name: player.name, key })
}

fn unless_banned((id, name, banned): (String, String, i64)) -> Outcome<NamedPlayer> {
    if banned == 0 { Ok(NamedPlayer { id, name }) } else { refuse(Rejection::Banned, "the player is banned") }
}

pub async fn holder_of(db: &mut Connection, key: &str) -> Outcome<NamedPlayer> {
    let sql =
        "select id, name, banned from secrets join players on id = player where hash = $1 and kind = 'key'";
    let found = rows!(sql, hash(key)).fetch_optional(db).await?;
    found.map_or_else(|| refuse(Rejection::NoKey, "the key is no player's"), unless_banned)
}

/// It takes the place of the player's last code of that kind.
pub async fn issue_code(
    db: &mut Connection,
    player: &str,
    kind: CodeKind,
    now: Timestamp,
) -> sqlx::Result<String> {
    let (kind, code, expires) = match kind {
        CodeKind::Link => ("link", new_letters(3), Some(now + LINK_LASTS)),
        CodeKind::Recovery => ("recovery", new_letters(6), None),
    };
    statement!("delete from secrets where player = $1 and kind = $2", player, kind).execute(&mut *db).await?;
    add(db, (player, kind), &letters_in(&code), now, expires).await?;
    Ok(code)
}

pub async fn has_recovery_code(db: &mut Connection, player: &str) -> sqlx::Result<bool> {
    let sql = "select count(*) from secrets where player = $1 and kind = 'recovery'";
    values!(sql, player).fetch_one(db).await.map(|count: i64| count > 0)
}

/// Uses a code up, and gives a new key for it.
pub async fn redeem(db: &mut Connection, code: &str, now: Timestamp) -> Outcome<Credentials> {
    let sql = "delete from secrets where hash = $1 and kind != 'key' and (expires is null or expires > $2) \
        returning player, kind";
    let mut used: Vec<(String, String)> =
        rows!(sql, hash(&letters_in(code)), now).fetch_all(&mut *db).await?;
    let Some((player, kind)) = used.pop() else {
        return refuse(Rejection::BadCode, "the code is wrong, used or out of date");
    };
    // Recovery is for devices that are lost, and whoever finds one must not be the player.
    if kind == "recovery" {
        statement!("delete from secrets where player = $1", &player).execute(&mut *db).await?;
    }
    let player =
        rows!("select id, name, banned from players where id = $1", player).fetch_one(&mut *db).await?;
    Ok(issue_key(db, unless_banned(player)?, now).await?)
}
