//! SQLite goes on writing to a file that has been deleted or replaced, and all of that would be lost. This notices.

use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::{AnyPool, Executor};

/// Which files a database's path and its log's path lead to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Identity {
    file: (u64, u64),
    log: Option<(u64, u64)>,
}

#[cfg(unix)]
fn number_of(path: &Path) -> std::io::Result<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody replace a file that SQLite has open.
#[cfg(not(unix))]
fn number_of(path: &Path) -> std::io::Result<(u64, u64)> {
    path.metadata().map(|_| (0, 0))
}

/// The log holds the latest commits, until they are folded into the file.
pub fn log_of(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

impl Identity {
    pub fn of(path: &Path) -> std::io::Result<Self> {
        let named = |error: std::io::Error| std::io::Error::other(format!("{}: {error}", path.display()));
        Ok(Self { file: number_of(path).map_err(named)?, log: number_of(&log_of(path)).ok() })
    }
}

/// Closes every connection. The log is first folded into the file that they have open, wherever that now is. A file
/// that has been moved is then whole, and one that has taken its place isn't given another's log.
pub async fn let_go(pools: [&AnyPool; 2]) {
    let mut connections = Vec::new();
    for pool in pools {
        let before = connections.len();
        while connections.len() - before < pool.size() as usize {
            match pool.try_acquire() {
                Some(connection) => connections.push(connection),
                None => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    }
    if let Some(connection) = connections.first_mut() {
        _ = connection.execute("pragma wal_checkpoint(truncate)").await;
    }
    for connection in connections {
        _ = connection.close().await;
    }
}
