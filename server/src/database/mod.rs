//! The connection to SQLite or PostgreSQL. This is all that differs between them: `store` has one set of SQL for both.

mod copy;
mod migrations;

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{Any, AnyPool, Connection as _, Executor};
use tokio::sync::OnceCell;

pub use copy::{backup, restore};

use crate::codes::new_secret;

pub type Connection = sqlx::AnyConnection;
pub type Transaction = sqlx::Transaction<'static, Any>;

/// The time for a connection to be free, or to be made.
const PATIENCE: Duration = Duration::from_secs(5);
const READERS: u32 = 6;
const POSTGRES_WRITERS: u32 = 8;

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
    /// Whatever goes by this name: a board, a contest, a player or the ratings.
    Named(&'a str),
    Everything,
}

pub struct Database {
    location: Location,
    readers: AnyPool,
    writers: AnyPool,
    /// It is there once the tables are.
    signing_key: OnceCell<String>,
}

impl Database {
    /// It connects when it is first used, and again whenever it has to.
    pub fn new(location: Location) -> sqlx::Result<Self> {
        sqlx::any::install_default_drivers();
        let is_file = matches!(location, Location::File(_));
        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(!is_file)
                // On a full disk SQLite ends the transaction itself, and sqlx then takes it to be open for ever.
                .after_release(|connection, _| {
                    Box::pin(async move { connection.ping().await.map(|()| !connection.is_in_transaction()) })
                })
                .connect_lazy(&location.url())
        };
        let (readers, writers) = (pool(READERS)?, pool(if is_file { 1 } else { POSTGRES_WRITERS })?);
        Ok(Self { location, readers, writers, signing_key: OnceCell::new() })
    }

    fn file(&self) -> Option<&Path> {
        if let Location::File(path) = &self.location { Some(path) } else { None }
    }

    /// Brings the tables up to this release's version, once. Gives the key that runs are signed with, which every process
    /// on the database shares.
    pub async fn open(&self) -> sqlx::Result<&str> {
        let opening = || async {
            if self.file().is_some() {
                // Readers then never wait for the writer. SQLite's default is still to sync each commit to the disk.
                self.writers.execute("pragma journal_mode = wal").await?;
            }
            migrations::run(&self.writers, self.file().is_some()).await?;
            statement!(
                "insert into settings values ('signing key', $1) on conflict do nothing",
                new_secret()
            )
            .execute(&self.writers)
            .await?;
            values!("select value from settings where name = 'signing key'").fetch_one(&self.writers).await
        };
        self.signing_key.get_or_try_init(opening).await.map(String::as_str)
    }

    /// SQLite would go on writing to a file that has been deleted, and all of that would be lost.
    fn check_file(&self) -> sqlx::Result<()> {
        Ok(self.file().map_or(Ok(()), |path| path.metadata().map(drop))?)
    }

    /// All its statements see the database as it was at one moment.
    pub async fn read(&self) -> sqlx::Result<Transaction> {
        self.open().await?;
        let begin = if self.file().is_some() { "begin" } else { "begin isolation level repeatable read" };
        self.readers.begin_with(begin).await
    }

    pub async fn write(&self, scope: Scope<'_>) -> sqlx::Result<Transaction> {
        self.open().await?;
        if self.file().is_some() {
            self.check_file()?;
            return self.writers.begin_with("begin immediate").await;
        }
        let mut transaction = self.writers.begin().await?;
        if let Scope::Named(name) = scope {
            transaction.execute("select 1 from pg_advisory_xact_lock_shared(0, 0)").await?;
            statement!("select 1 from pg_advisory_xact_lock(1, hashtext($1))", name)
                .execute(&mut *transaction)
                .await?;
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
        // SQLite's code and PostgreSQL's.
        Some("13" | "53100") => "the server's disk is full",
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
