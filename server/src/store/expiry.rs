//! Deleting what has expired, a little at a time, so that no post waits long.

use fourfall::competition::{DAY, Timestamp};

use super::{Outcome, contests, listings};
use crate::database::{Connection, rows, statement, values};
use crate::limits::StoreLimits;

const BATCH: i64 = 100;
/// What a player, a run, a contest, a link or one side of a match counts for. Otherwise results that are no bests could fill the disk.
pub const RECORD_BYTES: i64 = 500;

/// Returns whether it found anything, in which case there may be more.
pub async fn sweep(db: &mut Connection, limits: &StoreLimits, now: Timestamp) -> Outcome<bool> {
    let sql = "select listing, player from entries where expires <= $1 limit $2";
    let entries: Vec<(String, String)> = rows!(sql, now, BATCH).fetch_all(&mut *db).await?;
    for (listing, player) in &entries {
        listings::withdraw(db, listing, player, now).await?;
    }
    let sql = "select id from contests where expires <= $1 limit 1";
    let contest: Option<String> = values!(sql, now).fetch_optional(&mut *db).await?;
    if let Some(contest) = &contest {
        contests::delete(db, contest).await?;
    }
    let mut deleted = entries.len() as u64 + u64::from(contest.is_some());
    let oldest_link = if limits.link_days == 0 { 0 } else { now - DAY * Timestamp::from(limits.link_days) };
    for (table, key, date, latest) in [
        ("players", "id", "expires", now),
        ("secrets", "hash", "expires", now),
        // A run that is no entry is remembered for as long as it could be sent again.
        ("runs", "id", "idle_since", now - limits.run_lasts()),
        ("matches", "id", "ended", now - DAY * Timestamp::from(limits.history_days)),
        ("links", "id", "shared", oldest_link),
    ] {
        let sql = format!(
            "delete from {table} where {key} in (select {key} from {table} where {date} <= $1 limit $2)"
        );
        deleted += statement!(&sql, latest, BATCH).execute(&mut *db).await?.rows_affected();
    }
    Ok(deleted > 0)
}

/// The players, and the bytes that count against the limit.
pub async fn usage(db: &mut Connection) -> sqlx::Result<(i64, i64)> {
    let sql = "select (select count(*) from players), cast((select coalesce(sum(size), 0) from replays) + \
        (select coalesce(sum(length(plan)), 0) from contests) + $1 * ((select count(*) from players) + \
        (select count(*) from runs) + (select count(*) from contests) + (select count(*) from matches)) as bigint)";
    rows!(sql, RECORD_BYTES).fetch_one(db).await
}
