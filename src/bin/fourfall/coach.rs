//! `fourfall review` and `fourfall solve`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use fourfall::coach::{Chance, Query, Style, review_json};

use crate::Result;
use crate::input::{answer_replay, read_text};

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
    /// Rows from the top, as XXXX____XX/XXXX___XXX, or a fumen; - for standard input [default: empty]
    #[arg(long, allow_hyphen_values = true)]
    board: Option<String>,
    /// A file with the board in it, such as a field file of solution-finder's
    #[arg(long, conflicts_with = "board")]
    board_file: Option<PathBuf>,
    /// A queue or a pattern, as TIOL, "I,*p4" or "[OSZ]p2,T"; - for standard input
    #[arg(long, required_unless_present = "queues_file")]
    queues: Option<String>,
    /// A file with a queue or a pattern on each line
    #[arg(long, conflicts_with = "queues")]
    queues_file: Option<PathBuf>,
    /// Rows to clear, up to 6 [default: the height that the board states, or 4]
    #[arg(long)]
    lines: Option<u32>,
    /// Allow half turns
    #[arg(long)]
    half_turns: bool,
    /// Play without the hold
    #[arg(long)]
    no_hold: bool,
}

/// The file that holds an option's text, if one does. `-` is standard input.
fn source<'a>(given: &'a Option<String>, file: &'a Option<PathBuf>) -> Option<&'a Path> {
    file.as_deref().or(given.as_deref().filter(|&given| given == "-").map(Path::new))
}

pub fn solve(settings: &Solve) -> Result<()> {
    let &Solve { ref board, ref board_file, ref queues, ref queues_file, lines, half_turns, no_hold } =
        settings;
    let sources = [source(board, board_file), source(queues, queues_file)];
    if sources == [Some(Path::new("-")); 2] {
        return Err("only one of --board and --queues can be standard input".into());
    }
    let text = |given: &Option<String>, source: Option<&Path>| {
        source.map_or(Ok(given.clone().unwrap_or_default()), read_text)
    };
    let (board, queues) = (&text(board, sources[0])?, &text(queues, sources[1])?);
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
