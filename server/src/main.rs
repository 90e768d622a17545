//! `fourfall-server` serves the game's page, its rooms and its API. Whatever has a right answer is decided in the crate
//! `fourfall`, and this program is its edge: sockets, HTTP, the database, the clock and the limits of one process.
//! `docs/hosting.md` is the manual.

mod address;
mod api;
mod codes;
mod commands;
mod database;
mod directory;
mod flags;
mod limits;
mod listener;
mod live_room;
mod name_filter;
mod page;
mod preview;
mod queue;
mod quota;
#[cfg(feature = "cluster")]
mod redis_link;
mod rooms;
mod router;
mod run_token;
mod shutdown;
mod sites;
mod socket;
mod storage;
mod store;
mod thinkers;

use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use tokio::runtime::Handle;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use api::{Api, Threads};
use database::Database;
use flags::Flags;
use limits::Limits;
use queue::Queue;
use rooms::Rooms;
use sites::Sites;
use storage::Storage;

fn main() -> ExitCode {
    let flags = Flags::parse();
    // sqlx would add PostgreSQL's notices, and a line for each statement that fails or is slow.
    let own_lines = Targets::new().with_target(module_path!(), tracing::Level::INFO);
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).finish().with(own_lines).init();
    match run(flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

fn run(flags: Flags) -> Result<(), Box<dyn Error>> {
    let thinking = thinkers::runtime()?;
    let serving = tokio::runtime::Runtime::new()?;
    let answering = api::runtime()?;
    let threads = Threads { api: answering.handle().clone(), sockets: serving.handle().clone() };
    let outcome = match &flags.command {
        Some(command) => serving.block_on(command.run(flags.database_or_usual()?)),
        None => serving.block_on(serve(flags, thinkers::Thinkers::new(&thinking), threads)),
    };
    // A name that is still being looked up mustn't keep the process from ending.
    serving.shutdown_background();
    answering.shutdown_background();
    outcome
}

/// A database that is only out of reach doesn't keep the rooms from starting, and nor does one that nobody asked for.
async fn open_storage(
    flags: &Flags,
    limits: &Limits,
    threads: &Handle,
) -> Result<Option<Arc<Storage>>, Box<dyn Error>> {
    if flags.database.is_none() && flags.redis.is_some() {
        tracing::warn!("there are no boards, since --redis needs a --database that every process shares");
        return Ok(None);
    }
    let (location, limits) = (flags.database_or_usual()?, limits.store);
    let opening = async move {
        location.create()?;
        let database = Database::new(location)?;
        let is_open = match database.open().await {
            Err(error) if database::is_lasting(&error) => return Err(error),
            other => other.inspect_err(|why| tracing::warn!("the database can't be used yet: {why}")).is_ok(),
        };
        Ok(Storage::start(database, limits, is_open).await)
    };
    match threads.spawn(opening).await? {
        Err(why) if flags.database.is_some() => Err(format!("--database: {why}").into()),
        other => {
            Ok(other.inspect_err(|why| tracing::warn!("there are no boards; give a --database: {why}")).ok())
        }
    }
}

async fn serve(flags: Flags, thinkers: thinkers::Thinkers, threads: Threads) -> Result<(), Box<dyn Error>> {
    let limits = flags.limits()?;
    let page = flags.page.clone().map(page::find).transpose()?;
    let directory = flags.directory()?;
    let stop = shutdown::Signals::listen()?;
    let listener = listener::bind(flags.port, flags.lan)
        .map_err(|error| format!("port {}: {error}; --port chooses another", flags.port))?;
    let port = listener.local_addr()?.port();
    let rooms = Arc::new(Rooms::new(limits, flags.seed, directory, thinkers));
    rooms.keep_listed().await;
    let queue = Queue::new(flags.redis.as_deref())?;
    let storage = open_storage(&flags, &limits, &threads.api).await?;
    let api = storage.map(|storage| Api::new(storage, rooms.clone(), queue, threads, Sites::new(&flags)));
    let router = router::router(&flags, rooms.clone(), api.clone(), page.as_deref());
    tokio::spawn(listener::serve(listener, router, limits, flags.proxied));

    println!("\n{} at http://localhost:{port}/", if page.is_some() { "Fourfall is" } else { "Rooms are" });
    for address in listener::network_addresses(port).filter(|_| flags.lan) {
        println!("To play with others on this network, open http://{address}/");
    }
    if page.is_some() {
        println!("Examples are at http://localhost:{port}/examples/");
    }
    println!("Ctrl+C stops it, once the rounds that are on have ended. A second one ends them.");
    stop.drain(&rooms).await;
    if let Some(api) = api {
        api.finish().await;
    }
    Ok(())
}
