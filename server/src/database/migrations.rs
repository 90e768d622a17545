//! The database's versions. To change a table, add a file to `migrations/` and to this list.

use futures_util::future::BoxFuture;
use sqlx::AnyPool;
use sqlx::error::BoxDynError;
use sqlx::migrate::{MigrateError, Migration, MigrationSource, MigrationType, Migrator};

/// Each one makes the next version, from 1.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/1.sql")];

#[derive(Debug)]
struct Source {
    is_sqlite: bool,
}

impl MigrationSource<'static> for Source {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxDynError>> {
        let migration = |(version, sql): (i64, &str)| {
            // A checkout on Windows may have other line ends, and the checksum must not depend on that.
            let sql =
                sql.replace("\r\n", "\n").replace("bytea", if self.is_sqlite { "blob" } else { "bytea" });
            Migration::new(version, "fourfall".into(), MigrationType::Simple, sql.into(), false)
        };
        Box::pin(std::future::ready(Ok((1..).zip(MIGRATIONS).map(migration).collect())))
    }
}

pub async fn run(pool: &AnyPool, is_sqlite: bool) -> sqlx::Result<()> {
    let (migrator, mut connection) = (Migrator::new(Source { is_sqlite }).await?, pool.acquire().await?);
    // A migration that fails keeps PostgreSQL's lock until its connection closes, and every process would wait for that.
    if !is_sqlite {
        connection.close_on_drop();
    }
    migrator.run_direct(&mut *connection).await.map_err(|error| match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error,
        MigrateError::VersionMissing(version) => {
            let known = MIGRATIONS.len();
            let why = format!("the database is of version {version}, and this release knows {known} at most");
            sqlx::Error::Configuration(why.into())
        }
        other => sqlx::Error::Configuration(other.into()),
    })
}
