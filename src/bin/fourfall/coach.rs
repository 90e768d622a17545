//! `fourfall review` and `fourfall solve`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use fourfall::coach::{Chance, Query, Style, review_json};

use crate::Result;
use crate::input::{answer_replay, read};

#[derive(clap::Args)]
pub struct Review {
    /// A replay, or text with a replay's link or code in it; - for standard input
    file: PathBuf,
    /// What the player is after: auto, lines, quads or spins
    #[arg(long, default_value = "auto")]
    style: String,
}

pub fn review(Review { file, style }: &Review) -> Result<()> {
    answer_replay(file, |replay| review_json(replay, Style::read(style)?))
}

#[derive(clap::Args)]
pub struct Solve {
    /// Rows from the top, as XXXX____XX/XXXX___XXX; - for standard input [default: empty]
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    board: String,
    /// A queue or a pattern, as TIOL, "I,*p4" or "[OSZ]p2,T"; - for standard input
    #[arg(long)]
    queues: String,
    /// Rows to clear, up to 6
    #[arg(long, default_value_t = 4)]
    lines: u32,
    /// Allow half turns
    #[arg(long)]
    half_turns: bool,
    /// Play without the hold
    #[arg(long)]
    no_hold: bool,
}

fn text(given: &str) -> Result<String> {
    Ok(if given == "-" { String::from_utf8_lossy(&read(Path::new(given))?).into() } else { given.into() })
}

pub fn solve(&Solve { ref board, ref queues, lines, half_turns, no_hold }: &Solve) -> Result<()> {
    if board == "-" && queues == "-" {
        return Err("only one of --board and --queues can be standard input".into());
    }
    let (board, queues) = (&text(board)?, &text(queues)?);
    let Chance { solved, all, solution } =
        Query { board, queues, lines, half_turns, hold: !no_hold }.solve()?;
    let mut out = format!("{solved}/{all}\n{:.2}% of the queues\n", 100.0 * solved as f64 / all as f64);
    if let Some(solution) = solution {
        let order: String = solution.moves.iter().map(|placed| placed.piece.name()).collect();
        out +=
            &format!("{} is played as {order}:\n{}\n", solution.queue, solution.picture.replace('/', "\n"));
    }
    Ok(stdout().write_all(out.as_bytes())?)
}
