//! The connection to SQLite or PostgreSQL. This is all that differs between them: `store` has one set of SQL for both.

mod copy;
mod file;
mod migrations;

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyPool, Connection as _, Executor};
use tokio::sync::{Mutex, OnceCell};
use tokio::time::timeout;

pub use copy::{backup, restore};

use crate::codes::new_secret;
use file::Identity;

pub type Connection = sqlx::AnyConnection;
pub type Transaction = sqlx::Transaction<'static, Any>;

/// The time for a connection to be free, or to be made.
const PATIENCE: Duration = Duration::from_secs(5);
const READERS: u32 = 6;
const POSTGRES_WRITERS: u32 = 8;
/// A connection that has rested for longer is tried before it is used, since PostgreSQL may have gone meanwhile.
const TRUSTED_REST: Duration = Duration::from_millis(250);
/// Each statement has one good plan, and making that again would take longer than running it.
const POSTGRES_READER_SETTINGS: &str = "set plan_cache_mode = force_generic_plan; set jit = off";
/// A plan that is made while a table is small would go on scanning it. And a process that is frozen, or cut off, would
/// keep its locks from the others.
const POSTGRES_WRITER_SETTINGS: &str = "set plan_cache_mode = force_generic_plan; set jit = off; \
    set enable_seqscan = off; set idle_in_transaction_session_timeout = '10s'";
const SIGNING_KEY: &str = "select value from settings where name = 'signing key'";

/// A statement with its parameters bound, which gives no rows.
macro_rules! statement {
    ($sql:expr $(, $value:expr)* $(,)?) => { sqlx::query::<sqlx::Any>($sql)$(.bind($value))* };
}
/// As `statement!`, giving tuples.
macro_rules! rows {
    ($sql:expr $(, $value:expr)* $(,)?) => { sqlx::query_as::<sqlx::Any, _>($sql)$(.bind($value))* };
}
/// As `statement!`, giving one column.
macro_rules! values {
    ($sql:expr $(, $value:expr)* $(,)?) => { sqlx::query_scalar::<sqlx::Any, _>($sql)$(.bind($value))* };
}
pub(crate) use {rows, statement, values};

/// What `--database` names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
}

impl Location {
    pub fn read(text: &str) -> Result<Self, String> {
        match text.trim().split_once("://") {
            Some(("sqlite", path)) if !path.is_empty() => Ok(Self::File(path.into())),
            Some(("postgres" | "postgresql", _)) if cfg!(feature = "cluster") => {
                Ok(Self::Postgres(text.trim().into()))
            }
            Some(("postgres" | "postgresql", _)) => Err("it needs a build with the feature `cluster`".into()),
            // The text isn't repeated, since it may hold a password.
            _ => Err("a database is sqlite://PATH or postgres://…".into()),
        }
    }

    /// Makes the file if it is missing, for its owner's eyes only.
    pub fn create(&self) -> std::io::Result<()> {
        let Self::File(path) = self else { return Ok(()) };
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut options = std::fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(path).map(drop)
    }

    /// It never makes a file, so one that has been lost isn't replaced by an empty one.
    fn url(&self) -> String {
        match self {
            Self::File(path) => {
                let escaped: String =
                    path.to_string_lossy().bytes().map(|byte| format!("%{byte:02x}")).collect();
                format!("sqlite:{escaped}?mode=rw")
            }
            Self::Postgres(url) => url.clone(),
        }
    }
}

/// What a transaction keeps others from writing meanwhile. SQLite has one writer at a time in any case.
pub enum Scope<'a> {
    /// Whatever goes by this name: a contest, a player or the ratings.
    Named(&'a str),
    Everything,
}

pub struct Database {
    location: Location,
    readers: AnyPool,
    writers: AnyPool,
    /// It is there once the tables are.
    signing_key: OnceCell<String>,
    /// The SQLite file that the connections have open.
    held: Mutex<Option<Identity>>,
}

impl Database {
    /// It connects when it is first used, and again whenever it has to.
    pub fn new(location: Location) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let is_file = matches!(location, Location::File(_));
        let pool = |size, settings: &'static str| {
            let options = AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(false)
                .after_release(|connection, _| Box::pin(is_reusable(connection)));
            let options = if is_file {
                // A file that has been moved can be reached only by a connection that is open already.
                options.idle_timeout(None).max_lifetime(None)
            } else {
                options
                    .after_connect(move |db, _| Box::pin(async move { db.execute(settings).await.map(drop) }))
                    .before_acquire(|db, past| {
                        Box::pin(async move { Ok(past.idle_for < TRUSTED_REST || db.ping().await.is_ok()) })
                    })
            };
            options.connect_lazy(&location.url())
        };
        let readers = pool(READERS, POSTGRES_READER_SETTINGS)?;
        let writers = pool(if is_file { 1 } else { POSTGRES_WRITERS }, POSTGRES_WRITER_SETTINGS)?;
        Ok(Self { location, readers, writers, signing_key: OnceCell::new(), held: Mutex::default() })
    }

    fn file(&self) -> Option<&Path> {
        if let Location::File(path) = &self.location { Some(path) } else { None }
    }

    async fn migrate(&self) -> sqlx::Result<()> {
        if self.file().is_some() {
            // Readers then never wait for the writer. SQLite's default is still to sync each commit to the disk.
            self.writers.execute("pragma journal_mode = wal").await?;
        }
        migrations::run(&self.writers, self.file().is_some()).await
    }

    /// Brings the tables up to this release's version, once. Gives the key that runs are signed with, which every process
    /// on the database shares.
    pub async fn open(&self) -> sqlx::Result<&str> {
        let opening = || async {
            self.migrate().await?;
            // A database that has its key is only read, so that a server can start on a full disk.
            if statement!(SIGNING_KEY).fetch_optional(&self.writers).await?.is_none() {
                let sql = "insert into settings values ('signing key', $1) on conflict do nothing";
                statement!(sql, new_secret()).execute(&self.writers).await?;
            }
            let key = values!(SIGNING_KEY).fetch_one(&self.writers).await?;
            *self.held.lock().await = self.file().map(Identity::of).transpose()?;
            Ok(key)
        };
        self.signing_key.get_or_try_init(opening).await.map(String::as_str)
    }

    /// Fails if another database has taken this one's place. A backup of this one has its key, and so passes.
    pub async fn check_is_same(&self, db: &mut Connection) -> sqlx::Result<()> {
        let found: Option<String> = values!(SIGNING_KEY).fetch_optional(db).await?;
        if found.as_ref() == self.signing_key.get() {
            return Ok(());
        }
        Err(sqlx::Error::Configuration("another database has taken its place; restart to use that".into()))
    }

    /// Opens the database if it isn't open, and opens a file again if it is no longer the one at its path.
    async fn make_ready(&self) -> sqlx::Result<()> {
        self.open().await?;
        let Some(path) = self.file() else { return Ok(()) };
        let (mut held, pools) = (self.held.lock().await, [&self.writers, &self.readers]);
        if held.is_some() && *held == Identity::of(path).ok() {
            return Ok(());
        }
        *held = None;
        file::let_go(pools).await;
        Identity::of(path)?;
        let reopening = async {
            self.check_is_same(&mut *self.writers.acquire().await?).await?;
            self.migrate().await?;
            Ok(Identity::of(path)?)
        };
        let outcome = reopening.await;
        if outcome.is_err() {
            file::let_go(pools).await;
        }
        outcome.map(|identity| *held = Some(identity))
    }

    /// For reading with one statement, which needs no transaction.
    pub async fn glance(&self) -> sqlx::Result<PoolConnection<Any>> {
        self.make_ready().await?;
        self.readers.acquire().await
    }

    /// All its statements see the database as it was at one moment.
    pub async fn read(&self) -> sqlx::Result<Transaction> {
        self.make_ready().await?;
        let begin = if self.file().is_some() { "begin" } else { "begin isolation level repeatable read" };
        self.readers.begin_with(begin).await
    }

    pub async fn write(&self, scope: Scope<'_>) -> sqlx::Result<Transaction> {
        self.make_ready().await?;
        if self.file().is_some() {
            return self.writers.begin_with("begin immediate").await;
        }
        let mut transaction = self.writers.begin().await?;
        if let Scope::Named(name) = scope {
            let sql = "select 1 from pg_advisory_xact_lock_shared(0, 0) as first, pg_advisory_xact_lock(1, hashtext($1))";
            statement!(sql, name).execute(&mut *transaction).await?;
        } else {
            transaction.execute("select 1 from pg_advisory_xact_lock(0, 0)").await?;
        }
        Ok(transaction)
    }

    /// SQLite then folds its log into the database's one file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// A connection that doesn't answer would keep its place in the pool for as long as TCP takes to give up. On a full disk
/// SQLite ends a transaction itself, and sqlx then takes it to be open for ever.
async fn is_reusable(connection: &mut Connection) -> sqlx::Result<bool> {
    timeout(PATIENCE, connection.ping()).await.map_err(std::io::Error::from)??;
    Ok(!connection.is_in_transaction())
}

/// Whether waiting can't mend it: the address, the password or the file is wrong, or the tables are a later release's.
pub fn is_lasting(error: &sqlx::Error) -> bool {
    match error {
        sqlx::Error::Configuration(_) => true,
        // PostgreSQL's codes for a refused user and an unknown database, and SQLite's for a file of another kind.
        sqlx::Error::Database(error) => {
            error.code().is_some_and(|code| ["28000", "28P01", "3D000", "26"].contains(&&*code))
        }
        _ => false,
    }
}

/// The cause, in words that a player may see. The log has the rest.
pub fn cause(error: &sqlx::Error) -> &'static str {
    match error.as_database_error().and_then(|error| error.code()).as_deref() {
        // SQLite's codes for the file and for the log's index, and PostgreSQL's code.
        Some("13" | "4874" | "53100") => "the server's disk is full",
        _ => "the server can't use its database just now",
    }
}

#[cfg(test)]
mod tests {
    use super::Location;

    #[test]
    fn a_refused_address_is_not_repeated() {
        assert_eq!(Location::read(" sqlite://a b?.db "), Ok(Location::File("a b?.db".into())));
        assert!(Location::read("mysql://ann:hunter2@host/db").is_err_and(|why| !why.contains("hunter2")));
    }
}
