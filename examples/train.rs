//! Trains the bot's network from nothing, and writes the file that belongs at `src/bot/network/trained.bin`.

use std::path::PathBuf;

use clap::Parser;
use fourfall::bot::Training;

const ROUNDS_A_REPORT: usize = 50;

#[derive(Parser)]
struct Settings {
    /// Where to write the network. It is written again at each report
    file: PathBuf,
    #[arg(long, default_value_t = 1_000_000)]
    lessons: usize,
    /// Placements tried for each state of a lesson
    #[arg(long, default_value_t = 5000)]
    nodes: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let settings = Settings::parse();
    let mut training = Training::new(settings.seed, settings.lessons, settings.nodes);
    for report in 1.. {
        let errors: Vec<f32> = std::iter::from_fn(|| training.round()).take(ROUNDS_A_REPORT).collect();
        if errors.is_empty() {
            break;
        }
        std::fs::write(&settings.file, training.bytes())?;
        println!(
            "report {report}: a mean error of {:.3} rows",
            errors.iter().sum::<f32>() / errors.len() as f32
        );
    }
    Ok(())
}
