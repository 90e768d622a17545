//! Players, whom they avoid, and all that is theirs.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use fourfall::competition::api::{Credentials, NamedPlayer, OwnAccount, Rejection};
use fourfall::competition::{Rating, Timestamp};
use serde_json::{Value, json};

use super::{Outcome, contests, found, matches, moderation, refuse, secrets};
use crate::codes::new_id;
use crate::database::{Connection, rows, statement, values};

const MOST_AVOIDED: i64 = 200;

pub async fn create(
    db: &mut Connection,
    name: String,
    now: Timestamp,
    expires: Timestamp,
) -> sqlx::Result<Credentials> {
    let (id, Rating { rating, deviation, volatility }) = (new_id(), Rating::default());
    let sql = "insert into players (id, name, made, expires, rating, deviation, volatility, rated) \
        values ($1, $2, $3, $4, $5, $6, $7, $3)";
    statement!(sql, &id, &name, now, expires, rating, deviation, volatility).execute(&mut *db).await?;
    secrets::issue_key(db, NamedPlayer { id, name }, now).await
}

/// The player has something on the server now, so they no longer expire. This also refuses one who has been deleted or
/// banned since their key was checked.
pub async fn keep(db: &mut Connection, id: &str) -> Outcome<()> {
    let sql = "select expires from players where id = $1 and banned = 0";
    let expires: Option<Option<Timestamp>> = values!(sql, id).fetch_optional(&mut *db).await?;
    match expires {
        None => return refuse(Rejection::NoKey, "the key is no player's"),
        Some(Some(_)) => {
            _ = statement!("update players set expires = null where id = $1", id).execute(db).await?
        }
        Some(None) => {}
    }
    Ok(())
}

pub async fn named(db: &mut Connection, id: &str) -> Outcome<NamedPlayer> {
    let name =
        values!("select name from players where id = $1 and banned = 0", id).fetch_optional(db).await?;
    Ok(NamedPlayer { id: id.into(), name: found(name, "player")? })
}

pub async fn rename(db: &mut Connection, id: &str, name: &str) -> sqlx::Result<()> {
    statement!("update players set name = $2 where id = $1", id, name).execute(db).await.map(drop)
}

pub async fn delete(db: &mut Connection, id: &str, now: Timestamp) -> Outcome<()> {
    moderation::clear_player(db, id, now).await?;
    statement!("delete from players where id = $1", id).execute(db).await?;
    Ok(())
}

pub async fn avoided(db: &mut Connection, id: &str) -> sqlx::Result<Vec<NamedPlayer>> {
    let sql = "select id, name from avoided join players on id = other where player = $1 and banned = 0 order by name";
    let found = rows!(sql, id).fetch_all(db).await?;
    Ok(found.into_iter().map(|(id, name)| NamedPlayer { id, name }).collect())
}

pub async fn avoid(db: &mut Connection, id: &str, other: &str) -> Outcome<()> {
    named(db, other).await?;
    let sql = "select count(*) from avoided where player = $1 and other != $2";
    let count: i64 = values!(sql, id, other).fetch_one(&mut *db).await?;
    if id == other || count >= MOST_AVOIDED {
        return refuse(Rejection::Invalid, &format!("a player can avoid up to {MOST_AVOIDED} others"));
    }
    statement!("insert into avoided values ($1, $2) on conflict do nothing", id, other).execute(db).await?;
    Ok(())
}

pub async fn stop_avoiding(db: &mut Connection, id: &str, other: &str) -> sqlx::Result<()> {
    statement!("delete from avoided where player = $1 and other = $2", id, other).execute(db).await.map(drop)
}

pub async fn account(db: &mut Connection, player: NamedPlayer) -> Outcome<OwnAccount> {
    Ok(OwnAccount {
        avoided: avoided(db, &player.id).await?,
        contests: contests::of_player(db, &player.id).await?,
        has_recovery_code: secrets::has_recovery_code(db, &player.id).await?,
        player,
    })
}

/// All that is stored of a player's. A replay is in base64url, which the game opens.
pub async fn export(db: &mut Connection, player: NamedPlayer, now: Timestamp) -> Outcome<Value> {
    let sql = "select board, score, millis, posted, bytes from runs left join replays on run = id \
        where player = $1 order by posted";
    type Row = (String, i64, i64, i64, Option<Vec<u8>>);
    let runs: Vec<Row> = rows!(sql, &player.id).fetch_all(&mut *db).await?;
    let results = runs.into_iter().map(|(board, score, time, posted, replay)| {
        let replay = replay.map(|bytes| BASE64_URL_SAFE_NO_PAD.encode(bytes));
        json!({ "board": board, "score": score, "time": time, "posted": posted, "replay": replay })
    });
    let profile = matches::profile(db, &player.id, i64::MAX, now).await?;
    let account = account(db, player).await?;
    let mut plans = Vec::new();
    for contest in account.contests.iter().filter(|contest| contest.is_own) {
        plans.push(json!({ "id": contest.id, "plan": contests::get(db, &contest.id).await?.plan }));
    }
    Ok(
        json!({ "account": account, "profile": profile, "results": Vec::from_iter(results), "contests": plans }),
    )
}
