//! `fourfall-server` serves the game's page and its rooms. What a room does is decided in the crate `fourfall`, and
//! this program is its edge: sockets, HTTP, the clock and the limits of one process. `docs/hosting.md` is the manual.

mod address;
mod codes;
mod directory;
mod flags;
mod limits;
mod listener;
mod live_room;
mod page;
mod quota;
mod rooms;
mod router;
mod shutdown;
mod socket;
mod thinkers;

use std::error::Error;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;

use flags::Flags;
use rooms::Rooms;

fn main() -> ExitCode {
    let flags = Flags::parse();
    tracing_subscriber::fmt().with_writer(std::io::stderr).with_target(false).init();
    match run(flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}\n--help lists the options.");
            ExitCode::from(2)
        }
    }
}

fn run(flags: Flags) -> Result<(), Box<dyn Error>> {
    let thinking = thinkers::runtime()?;
    let serving = tokio::runtime::Runtime::new()?;
    let outcome = serving.block_on(serve(flags, thinkers::Thinkers::new(&thinking)));
    // A name that is still being looked up mustn't keep the process from ending.
    serving.shutdown_background();
    outcome
}

async fn serve(flags: Flags, thinkers: thinkers::Thinkers) -> Result<(), Box<dyn Error>> {
    let limits = flags.limits()?;
    let page = flags.page.clone().map(page::find).transpose()?;
    let directory = flags.directory()?;
    let stop = shutdown::Signals::listen()?;
    let listener =
        listener::bind(flags.port, flags.lan).map_err(|error| format!("port {}: {error}", flags.port))?;
    let port = listener.local_addr()?.port();
    let rooms = Arc::new(Rooms::new(limits, flags.seed, directory, thinkers));
    rooms.keep_listed().await;
    let router = router::router(&flags, rooms.clone(), page.as_deref());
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
    Ok(())
}
