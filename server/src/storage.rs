//! Looks after the database: whether it works, how full it is, and what has expired.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering::Relaxed};
use std::time::{Duration, SystemTime};

use fourfall::competition::Timestamp;
use fourfall::competition::api::Rejection;
use tokio::time::{Instant, sleep, timeout};

use crate::codes::new_secret;
use crate::database::{Database, Scope, statement};
use crate::limits::StoreLimits;
use crate::store::{Outcome, expiry, links, refuse};

const PROBE_EVERY: Duration = Duration::from_secs(2);
/// A probe that takes longer than this has failed.
const PROBE_PATIENCE: Duration = Duration::from_secs(8);
/// A probe writes so many secrets. They can't be compressed, and are too many for the room that is left in a page.
const PROBE_SECRETS: usize = 1024;
const SWEEP_EVERY: Duration = Duration::from_secs(600);
/// Between two batches of a sweep, posts have the database.
const SWEEP_REST: Duration = Duration::from_millis(50);
/// Work on a database that takes longer than this is given up.
pub const STALL: Duration = Duration::from_secs(60);

/// The date. Unlike a room's clock, it is the same in every process.
pub fn date() -> Timestamp {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as Timestamp)
}

pub struct Storage {
    pub database: Database,
    pub limits: StoreLimits,
    is_failing: AtomicBool,
    /// These are counted at each sweep, and this process adds its own to them meanwhile.
    players: AtomicI64,
    bytes: AtomicI64,
    /// Anyone can make a link, so links have room of their own and never take the results'.
    link_bytes: AtomicI64,
}

impl Storage {
    pub async fn start(database: Database, limits: StoreLimits, is_open: bool) -> Arc<Self> {
        let (players, bytes, link_bytes) = Default::default();
        let storage =
            Arc::new(Self { database, limits, is_failing: (!is_open).into(), players, bytes, link_bytes });
        if is_open && let Err(why) = storage.measure().await {
            storage.note_failure(&why);
        }
        tokio::spawn(storage.clone().keep_up());
        storage
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing.load(Relaxed)
    }

    /// Only the first of a run of failures is logged.
    pub fn note_failure(&self, why: &dyn std::fmt::Display) {
        if !self.is_failing.swap(true, Relaxed) {
            tracing::warn!("the database can't be used, so results wait on their players' devices: {why}");
        }
    }

    /// Refuses if there is no room for so many more players, and for a record with so many bytes.
    pub fn check_room(&self, players: i64, bytes: usize) -> Outcome<()> {
        if players > 0 && self.players.load(Relaxed) + players > self.limits.players.into() {
            refuse(Rejection::Full, "the server has as many players as it may")
        } else if self.bytes.load(Relaxed) + expiry::RECORD_BYTES + bytes as i64
            > i64::from(self.limits.stored_megabytes) * 1_000_000
        {
            refuse(Rejection::Full, "the server stores as much as it may")
        } else {
            Ok(())
        }
    }

    pub fn note_added(&self, players: i64, bytes: usize) {
        self.players.fetch_add(players, Relaxed);
        self.bytes.fetch_add(expiry::RECORD_BYTES + bytes as i64, Relaxed);
    }

    /// Refuses if there is no room for a link to a replay of so many bytes.
    pub fn check_room_for_link(&self, bytes: usize) -> Outcome<()> {
        if self.link_bytes.load(Relaxed) + bytes as i64 >= i64::from(self.limits.link_megabytes) * 1_000_000 {
            return refuse(Rejection::Full, "the server stores as many links as it may");
        }
        Ok(())
    }

    pub fn note_link_added(&self, size: i64) {
        self.link_bytes.fetch_add(size, Relaxed);
    }

    async fn measure(&self) -> sqlx::Result<()> {
        let mut db = self.database.read().await?;
        let (players, bytes) = expiry::usage(&mut db).await?;
        self.link_bytes.store(links::usage(&mut db).await?, Relaxed);
        self.players.store(players, Relaxed);
        self.bytes.store(bytes, Relaxed);
        Ok(())
    }

    /// After a failure only a write shows that all is well, since a full disk can still be read.
    async fn probe(&self) -> Outcome<()> {
        if !self.is_failing() {
            return Ok(self.database.check_is_same(&mut *self.database.read().await?).await?);
        }
        let mut db = self.database.write(Scope::Named("probe")).await?;
        self.database.check_is_same(&mut db).await?;
        let sql = "insert into settings values ('probe', $1) on conflict (name) do update set value = $1";
        let filling: String = std::iter::repeat_with(new_secret).take(PROBE_SECRETS).collect();
        statement!(sql, filling).execute(&mut *db).await?;
        db.commit().await?;
        let mut db = self.database.write(Scope::Named("probe")).await?;
        statement!("delete from settings where name = 'probe'").execute(&mut *db).await?;
        db.commit().await?;
        self.is_failing.store(false, Relaxed);
        tracing::info!("the database is back");
        Ok(())
    }

    /// Returns whether there may be more to delete.
    async fn sweep(&self) -> Outcome<bool> {
        let mut db = self.database.write(Scope::Everything).await?;
        let has_more = expiry::sweep(&mut db, &self.limits, date()).await?;
        db.commit().await?;
        if !has_more {
            self.measure().await?;
        }
        Ok(has_more)
    }

    async fn keep_up(self: Arc<Self>) {
        let mut sweep_at = Instant::now();
        loop {
            let is_due = Instant::now() >= sweep_at && !self.is_failing();
            // A migration may take any time, and one that was given up would only be begun again.
            if let Err(why) = self.database.open().await {
                self.note_failure(&why);
                sleep(PROBE_EVERY).await;
                continue;
            }
            let work = async { if is_due { self.sweep().await } else { self.probe().await.map(|()| false) } };
            let outcome = timeout(if is_due { STALL } else { PROBE_PATIENCE }, work).await;
            let has_more = matches!(outcome, Ok(Ok(true)));
            match outcome {
                Ok(Ok(false)) if is_due => sweep_at = Instant::now() + SWEEP_EVERY,
                Ok(Ok(_)) => {}
                Ok(Err(why)) => self.note_failure(&why),
                Err(_) => self.note_failure(&"no answer came"),
            }
            sleep(if has_more { SWEEP_REST } else { PROBE_EVERY }).await;
        }
    }
}
