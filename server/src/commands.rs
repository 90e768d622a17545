//! What whoever runs a server can do to its database from the command line. All but `restore` work while it runs.

use std::error::Error;
use std::path::PathBuf;

use clap::Subcommand;

use crate::database::{self, Database, Location, Scope};
use crate::storage::date;
use crate::store::moderation::{self, Reported, Runs};
use crate::store::{contests, found, links};

#[derive(Subcommand)]
pub enum Command {
    /// List the entries that players have reported
    Reports,
    /// Forget the reports of an entry
    Dismiss { replay: String },
    /// Take an entry off its boards by its replay's id, or delete contest:ID, link:ID or a short link by its address
    Remove { what: String },
    /// Refuse a player's key, remove their entries and delete their contests
    Ban { player: String },
    /// Let a banned player post again
    Unban { player: String },
    /// Write the whole database to a new file
    Backup { file: PathBuf },
    /// Fill the database from a backup. Stop its servers first
    Restore {
        file: PathBuf,
        /// Delete what the database holds
        #[arg(long)]
        replace: bool,
    },
}

impl Command {
    pub async fn run(&self, location: Location) -> Result<(), Box<dyn Error>> {
        match (self, &location) {
            (Self::Restore { .. }, _) => location.create()?,
            (_, Location::File(path)) if !path.exists() => {
                return Err(
                    format!("there is no database at {}; --database names one", path.display()).into()
                );
            }
            _ => {}
        }
        let database = Database::new(location)?;
        let outcome = self.run_on(&database).await;
        database.close().await;
        outcome.map(|said| println!("{said}"))
    }

    async fn run_on(&self, database: &Database) -> Result<String, Box<dyn Error>> {
        match self {
            Self::Reports => Ok(table_of(moderation::reports(&mut *database.read().await?).await?)),
            Self::Backup { file } => {
                database::backup(database, file).await.map(|()| format!("Wrote {}.", file.display()))
            }
            Self::Restore { file, replace } => database::restore(database, file, *replace)
                .await
                .map(|()| format!("Restored {}.", file.display())),
            Self::Dismiss { replay } => {
                let mut db = database.write(Scope::Everything).await?;
                moderation::dismiss_reports(&mut db, replay).await?;
                Ok(db.commit().await.map(|()| "Dismissed.".into())?)
            }
            Self::Remove { what } => {
                let mut db = database.write(Scope::Everything).await?;
                match what.split(':').collect::<Vec<_>>()[..] {
                    ["contest", id] | ["contest", id, _] => contests::delete(&mut db, id).await?,
                    ["link", id] => links::remove(&mut db, id).await?,
                    _ if what.contains("/s/") => {
                        links::remove(&mut db, links::id_in(what.rsplit("/s/").next().unwrap_or_default()))
                            .await?;
                    }
                    _ => found(
                        (moderation::remove(&mut db, Runs::Entry(what), date()).await? > 0).then_some(()),
                        "entry",
                    )?,
                }
                Ok(db.commit().await.map(|()| "Removed.".into())?)
            }
            Self::Ban { player } | Self::Unban { player } => {
                let (mut db, is_ban) =
                    (database.write(Scope::Everything).await?, matches!(self, Self::Ban { .. }));
                moderation::set_banned(&mut db, player, is_ban, date()).await?;
                Ok(db.commit().await.map(|()| if is_ban { "Banned." } else { "Unbanned." }.into())?)
            }
        }
    }
}

/// A stored name has no tab, line break or other control in it, so it can't disturb the table or the terminal.
fn table_of(reports: Vec<Reported>) -> String {
    if reports.is_empty() {
        return "Nothing is reported.".into();
    }
    let line = |Reported { times, reason, replay, board, player, name }| {
        format!("\n{times}\t{reason}\t{replay}\t{board}\t{player}\t{name}")
    };
    reports
        .into_iter()
        .map(line)
        .fold("times\treason\treplay\tboard\tplayer\tname".into(), |all, line| all + &line)
}
