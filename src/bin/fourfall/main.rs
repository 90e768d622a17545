//! The native command.

mod coach;
mod duel;
mod import;
mod input;
mod process;
mod protocol;
mod tbp;
mod thinking;
mod verify;

use std::io::{Write, stdout};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Checks Fourfall replays, and runs its coach and its bot.
#[derive(Parser)]
#[command(name = "fourfall", version)]
enum Command {
    /// Play a replay and print its result as JSON
    Verify(verify::Settings),
    /// Judge a replay's moves and print the review as JSON
    Review(coach::Review),
    /// Read a TETR.IO or Jstris replay, and print its games as JSON
    Import(import::Settings),
    /// Count the queues that clear a board, and show one solution
    Solve(coach::Solve),
    /// Count the sequences of placements for a queue, and time that
    Perft {
        /// Pieces, as IOLJSZT
        queue: String,
    },
    /// Speak the Tetris Bot Protocol on standard input and output
    Tbp,
    /// Play two Tetris Bot Protocol commands against each other, or one alone
    Duel(duel::Settings),
}

fn perft(queue: &str) -> Result<()> {
    let start = Instant::now();
    let count = fourfall::bot::perft(queue)?;
    let seconds = start.elapsed().as_secs_f64();
    let rate = count as f64 / seconds / 1e6;
    Ok(writeln!(stdout(), "{count}\n{rate:.1} M placements a second ({seconds:.3} s)")?)
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Verify(settings) => verify::run(&settings),
        Command::Review(settings) => coach::review(&settings),
        Command::Import(settings) => import::run(&settings),
        Command::Solve(settings) => coach::solve(&settings),
        Command::Perft { queue } => perft(&queue),
        Command::Tbp => tbp::run(),
        Command::Duel(settings) => duel::run(&settings),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("fourfall: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
