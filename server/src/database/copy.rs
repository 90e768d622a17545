//! Backups. One is an SQLite file whichever database it came from, so it can be restored to either.

use std::error::Error;
use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::{AnyArguments, AnyRow, AnyTypeInfoKind};
use sqlx::{Arguments, Executor, Row, ValueRef};

use super::file::log_of;
use super::{Connection, Database, Location, Scope, values};

/// Each comes after the tables that it refers to.
const TABLES: [&str; 12] = [
    "settings", "players", "secrets", "avoided", "contests", "runs", "replays", "entries", "tallies",
    "reports", "matches", "links",
];
const ROWS_A_STATEMENT: usize = 200;

/// Adds a row's value to the arguments, and gives the SQL that stands for it.
fn bind(arguments: &mut AnyArguments, row: &AnyRow, index: usize) -> sqlx::Result<String> {
    let added = match row.try_get_raw(index)?.type_info().kind() {
        // A null has no type, so PostgreSQL would refuse it as a parameter.
        AnyTypeInfoKind::Null => return Ok("null".into()),
        AnyTypeInfoKind::Text => arguments.add(row.try_get::<String, _>(index)?),
        AnyTypeInfoKind::Blob => arguments.add(row.try_get::<Vec<u8>, _>(index)?),
        AnyTypeInfoKind::Double => arguments.add(row.try_get::<f64, _>(index)?),
        _ => arguments.add(row.try_get::<i64, _>(index)?),
    };
    added.map(|()| format!("${}", arguments.len())).map_err(sqlx::Error::Encode)
}

async fn insert(to: &mut Connection, table: &str, rows: &[AnyRow]) -> sqlx::Result<()> {
    let (mut arguments, mut tuples) = (AnyArguments::default(), Vec::new());
    for row in rows {
        let places: sqlx::Result<Vec<_>> =
            (0..row.len()).map(|index| bind(&mut arguments, row, index)).collect();
        tuples.push(format!("({})", places?.join(",")));
    }
    let sql = format!("insert into {table} values {}", tuples.join(","));
    sqlx::query_with(&sql, arguments).persistent(false).execute(to).await.map(drop)
}

/// Makes `to` hold just what `from` holds at one moment. After a failure, `to` is as it was.
async fn copy(from: &Database, to: &Database) -> sqlx::Result<()> {
    let (mut source, mut target) = (from.read().await?, to.write(Scope::Everything).await?);
    for table in TABLES.iter().rev() {
        target.execute(&*format!("delete from {table}")).await?;
    }
    for table in TABLES {
        let sql = format!("select * from {table}");
        let mut batches = sqlx::query(&sql).fetch(&mut *source).try_chunks(ROWS_A_STATEMENT);
        while let Some(rows) = batches.try_next().await.map_err(|failed| failed.1)? {
            insert(&mut target, table, &rows).await?;
        }
    }
    target.commit().await
}

/// The file appears whole or not at all, and never replaces another.
pub async fn backup(database: &Database, file: &Path) -> Result<(), Box<dyn Error>> {
    if file.exists() {
        return Err(format!("{} is there already", file.display()).into());
    }
    let folder = std::path::absolute(file)?.with_file_name("");
    if !folder.is_dir() {
        return Err(format!("there is no folder {}", folder.display()).into());
    }
    let draft = tempfile::NamedTempFile::new_in(folder)?.into_temp_path();
    let target = Database::new(Location::File(draft.to_path_buf()))?;
    let copied = async {
        copy(database, &target).await?;
        target.readers.close().await;
        // This fails if the log can't be folded in, which closing would not tell.
        target.writers.execute("pragma journal_mode = delete").await
    };
    let outcome = copied.await;
    target.close().await;
    outcome?;
    Ok(draft.persist_noclobber(file)?)
}

/// SQLite reads what is missing of a last page as zeros, so the size is checked too.
async fn is_whole(backup: &Database, size: u64) -> sqlx::Result<bool> {
    let sql = "select page_count * page_size from pragma_page_count, pragma_page_size";
    let expected: i64 = values!(sql).fetch_one(&backup.writers).await?;
    let verdict: String = values!("pragma integrity_check(1)").fetch_one(&backup.writers).await?;
    Ok(verdict == "ok" && expected as u64 == size)
}

pub async fn restore(database: &Database, file: &Path, may_replace: bool) -> Result<(), Box<dyn Error>> {
    let sql = "select (select count(*) from players) + (select count(*) from links)";
    let held: i64 = values!(sql).fetch_one(&mut *database.read().await?).await?;
    if held > 0 && !may_replace {
        return Err("the database has players or links in it; --replace deletes all that it holds".into());
    }
    let about_file = |error: &dyn Error| format!("{}: {error}", file.display());
    // A server's own file is whole only with its log.
    if log_of(file).metadata().is_ok_and(|log| log.len() > 0) {
        return Err(
            format!("{} is in use, or wasn't closed; make a backup of it first", file.display()).into()
        );
    }
    // A backup of an earlier version is migrated in a copy, so that the file itself is never changed.
    let folder = tempfile::tempdir()?;
    let draft = folder.path().join("backup");
    let size = std::io::copy(
        &mut std::fs::File::open(file).map_err(|error| about_file(&error))?,
        &mut std::fs::File::create(&draft)?,
    )?;
    let source = Database::new(Location::File(draft))?;
    // Opening an empty or a foreign file would give it empty tables, and those would be restored.
    let ours = source.writers.execute("select 1 from settings, tallies limit 1").await;
    ours.map_err(|_| format!("{} is damaged, or is not a backup of Fourfall's", file.display()))?;
    if !is_whole(&source, size).await.unwrap_or(false) {
        return Err(format!("{} is damaged", file.display()).into());
    }
    source.open().await.map_err(|error| about_file(&error))?;
    let outcome = copy(&source, database).await;
    source.close().await;
    Ok(outcome?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_backup_has_every_table() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let database = Database::new(Location::File(file.path().into())).unwrap();
        let sql = "select name from sqlite_master where type = 'table' and name != '_sqlx_migrations'";
        let made: Vec<String> = values!(sql).fetch_all(&mut *database.read().await.unwrap()).await.unwrap();
        assert_eq!(made, TABLES);
        database.close().await;
    }
}
