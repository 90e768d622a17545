//! `fourfall verify`.

use std::path::PathBuf;

use fourfall::Limits;

use crate::Result;
use crate::input::answer_replay;

#[derive(clap::Args)]
pub struct Settings {
    /// A replay, or text with a replay's link or code in it; - for standard input
    file: PathBuf,
    /// Refuse a larger replay
    #[arg(long, default_value_t = Limits::default().bytes)]
    max_bytes: u32,
    /// Refuse a longer game, in ms
    #[arg(long, default_value_t = Limits::default().time)]
    max_time: u32,
}

pub fn run(Settings { file, max_bytes, max_time }: &Settings) -> Result<()> {
    let mut limits = Limits::default();
    (limits.bytes, limits.time) = (*max_bytes, *max_time);
    answer_replay(file, |replay| limits.verify_to_json(replay))
}
