//! Claiming a run, and storing its result.

use fourfall::competition::api::{BoardPlace, Rejection};
use fourfall::competition::{Board, Judged, Timestamp};
use sha2::{Digest, Sha256};

use super::{Outcome, contests, listings, players, refuse};
use crate::database::{Connection, Scope, rows, statement, values};
use crate::limits::StoreLimits;

/// Even a contest with no limit on tries has this one, so that no one player can fill it.
const MOST_TRIES: u32 = 2000;

/// One player's claim to one run.
pub struct Claim<'a> {
    pub run: &'a str,
    pub board: &'a Board,
    pub player: &'a str,
}

/// What has become of a run so far.
#[derive(PartialEq, Eq)]
pub enum Progress {
    Unclaimed,
    Begun,
    /// The replay that was asked about is its result.
    Posted,
}

fn digest(replay: &[u8]) -> String {
    hex::encode(Sha256::digest(replay))
}

impl Claim<'_> {
    /// A public board is too busy to take one result at a time, so there only a player's own results take turns.
    pub fn scope(&self) -> Scope<'_> {
        Scope::Named(self.board.contest.as_ref().map_or(self.player, |(contest, _)| contest))
    }

    /// Refuses a run that is another player's, or that has a result other than `replay`.
    pub async fn progress(&self, db: &mut Connection, replay: Option<&[u8]>) -> Outcome<Progress> {
        let sql = "select player, digest, removed from runs where id = $1";
        let stored: Option<(String, Option<String>, i64)> = rows!(sql, self.run).fetch_optional(db).await?;
        match stored {
            None => Ok(Progress::Unclaimed),
            Some((player, ..)) if player != self.player => {
                refuse(Rejection::RunUsed, "the run is another player's")
            }
            Some((_, _, 1)) => refuse(Rejection::Removed, "the result has been removed"),
            Some((_, None, _)) => Ok(Progress::Begun),
            Some((_, Some(stored), _)) if replay.is_none_or(|replay| digest(replay) == stored) => {
                Ok(Progress::Posted)
            }
            Some(_) => refuse(Rejection::RunUsed, "the run has another result already"),
        }
    }

    /// Makes an unclaimed run the player's. In a contest, that uses a try.
    pub async fn begin(&self, db: &mut Connection, limits: &StoreLimits, now: Timestamp) -> Outcome<()> {
        let Self { run, board, player } = *self;
        players::keep(db, player).await?;
        let (contest, part) = board.contest.clone().unzip();
        if let Some(contest) = &contest {
            let sql = "select count(*) from runs where player = $1 and board = $2";
            let used: i64 = values!(sql, player, &board.name).fetch_one(&mut *db).await?;
            if used >= if board.tries == 0 { MOST_TRIES } else { board.tries }.into() {
                return refuse(Rejection::NoTries, "the player has used every try");
            }
            contests::count_run(db, contest, limits).await?;
        }
        let sql = "insert into runs (id, board, contest, part, player, score, millis, posted, idle_since) \
            values ($1, $2, $3, $4, $5, 0, 0, $6, $7) on conflict do nothing";
        let idle_since = contest.is_none().then_some(now);
        let added =
            statement!(sql, run, &board.name, contest, i64::from(part.unwrap_or(0)), player, now, idle_since);
        // Another player may have claimed it since its progress was read.
        if added.execute(db).await?.rows_affected() == 0 {
            return refuse(Rejection::RunUsed, "the run is another player's");
        }
        Ok(())
    }

    /// Stores the result of a run that has begun. Returns whether it is a best, so that its replay is kept.
    pub async fn finish(
        &self,
        db: &mut Connection,
        result: &Judged,
        replay: &[u8],
        now: Timestamp,
    ) -> Outcome<bool> {
        let Self { run, board, player } = *self;
        if let Some(history) = &result.history {
            let sql = "select count(*) from runs where history = $1 and board = $2 and player != $3";
            let copies: i64 = values!(sql, history, &board.name, player).fetch_one(&mut *db).await?;
            if copies > 0 {
                return refuse(Rejection::Copied, "another player has posted that very game");
            }
        }
        let mut entries = Vec::new();
        for listing in [board.listing()].into_iter().chain(board.weekly_listing(now)) {
            entries.extend(listings::offer(db, &listing, (player, run), result.order, now).await?);
        }
        let is_best = !entries.is_empty();
        let sql = "update runs set digest = $2, history = $3, score = $4, millis = $5, posted = $6, idle_since = $7 \
            where id = $1";
        let idle_since = (!is_best && board.contest.is_none()).then_some(now);
        statement!(
            sql,
            run,
            digest(replay),
            result.history.clone(),
            result.score,
            i64::from(result.time),
            now,
            idle_since
        )
        .execute(&mut *db)
        .await?;
        if is_best {
            statement!("insert into replays values ($1, $2, $3)", run, replay.len() as i64, replay)
                .execute(&mut *db)
                .await?;
        }
        for entry in entries {
            entry.count(db).await?;
        }
        Ok(is_best)
    }

    pub async fn place(&self, db: &mut Connection) -> Outcome<BoardPlace> {
        let place = listings::place_of(db, &self.board.name, self.player).await?;
        place.map_or_else(|| refuse(Rejection::Removed, "the player's entry has been removed"), Ok)
    }
}

pub struct StoredReplay {
    pub bytes: Vec<u8>,
    pub player: String,
    /// Its contest's id, and its board's number in that.
    pub contest: Option<(String, u32)>,
}

pub async fn replay(db: &mut Connection, id: &str) -> sqlx::Result<Option<StoredReplay>> {
    let sql = "select bytes, player, contest, part from replays join runs on id = run where run = $1";
    let row: Option<(_, _, Option<String>, i64)> = rows!(sql, id).fetch_optional(db).await?;
    Ok(row.map(|(bytes, player, contest, part)| StoredReplay {
        bytes,
        player,
        contest: contest.map(|id| (id, part as u32)),
    }))
}
