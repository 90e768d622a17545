//! Reporting entries, removing them, and banning players.

use fourfall::competition::Timestamp;
use fourfall::competition::api::ReportReason;

use super::{Outcome, contests, found, listings};
use crate::database::{Connection, rows, statement, values};

/// The reports of one entry, for one reason.
pub struct Reported {
    pub times: i64,
    pub reason: String,
    pub replay: String,
    pub board: String,
    pub player: String,
    pub name: String,
}

pub async fn report(db: &mut Connection, replay: &str, reason: ReportReason) -> Outcome<()> {
    let sql = "insert into reports select run, $2, 1 from replays where run = $1 \
        on conflict (run, reason) do update set times = reports.times + 1";
    let reason = if reason == ReportReason::Name { "name" } else { "cheating" };
    let added = statement!(sql, replay, reason).execute(db).await?;
    found((added.rows_affected() > 0).then_some(()), "entry")
}

/// The most reported come first.
pub async fn reports(db: &mut Connection) -> sqlx::Result<Vec<Reported>> {
    let sql = "select times, reason, run, board, player, name from reports join runs on runs.id = run \
        join players on players.id = player order by times desc, run, reason";
    let found = rows!(sql).fetch_all(db).await?;
    let reported = |(times, reason, replay, board, player, name)| Reported {
        times,
        reason,
        replay,
        board,
        player,
        name,
    };
    Ok(found.into_iter().map(reported).collect())
}

pub async fn dismiss_reports(db: &mut Connection, replay: &str) -> Outcome<()> {
    let deleted = statement!("delete from reports where run = $1", replay).execute(db).await?;
    found((deleted.rows_affected() > 0).then_some(()), "report")
}

/// Which runs to remove.
pub enum Runs<'a> {
    Entry(&'a str),
    /// As a contest's id, and a replay's or a player's.
    EntryIn(&'a str, &'a str),
    PlayerIn(&'a str, &'a str),
    OfPlayer(&'a str),
}

/// Takes runs off every listing, and returns how many they were. Each stays used, so sending it again brings nothing back.
pub async fn remove(db: &mut Connection, runs: Runs<'_>, now: Timestamp) -> sqlx::Result<u64> {
    let (condition, first, second) = match runs {
        Runs::Entry(run) => ("id = $1", run, None),
        Runs::EntryIn(contest, run) => ("contest = $1 and id = $2", contest, Some(run)),
        Runs::PlayerIn(contest, player) => ("contest = $1 and runs.player = $2", contest, Some(player)),
        Runs::OfPlayer(player) => ("runs.player = $1", player, None),
    };
    let sql = format!("select listing, runs.player from runs join entries on run = id where {condition}");
    let listed = second.into_iter().fold(rows!(&sql, first), |sql, value| sql.bind(value));
    let listed: Vec<(String, String)> = listed.fetch_all(&mut *db).await?;
    for (listing, player) in listed {
        listings::withdraw(db, &listing, &player, now).await?;
    }
    let sql = format!("update runs set removed = 1 where {condition}");
    let marked = second.into_iter().fold(statement!(&sql, first), |sql, value| sql.bind(value));
    Ok(marked.execute(db).await?.rows_affected())
}

/// Removes a player's entries, and deletes their contests.
pub async fn clear_player(db: &mut Connection, player: &str, now: Timestamp) -> Outcome<()> {
    let owned: Vec<String> =
        values!("select id from contests where owner = $1", player).fetch_all(&mut *db).await?;
    for contest in owned {
        contests::delete(db, &contest).await?;
    }
    remove(db, Runs::OfPlayer(player), now).await?;
    Ok(())
}

/// Lifting a ban brings back the player, and none of their entries or contests.
pub async fn set_banned(db: &mut Connection, player: &str, is_banned: bool, now: Timestamp) -> Outcome<()> {
    let sql = "update players set banned = $2, expires = null where id = $1";
    let changed = statement!(sql, player, i64::from(is_banned)).execute(&mut *db).await?;
    found((changed.rows_affected() > 0).then_some(()), "player")?;
    if is_banned { clear_player(db, player, now).await } else { Ok(()) }
}
