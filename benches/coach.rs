//! How well the review judges scripted games: `cargo bench --features bot --bench coach -- [FIRST_SEED [SEEDS]]`.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use fourfall::coach::exam::{Player, Score};

const SEEDS: u32 = 50;
/// The review's margins were chosen on seeds below this.
const UNSEEN: u32 = 1000;

fn main() {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse().ok());
    let (first, seeds) = (numbers.next().unwrap_or(UNSEEN), numbers.next().unwrap_or(SEEDS));
    println!(
        "| Player | Lasting misdrops found | Sound moves marked | Moves marked with no misdrop | Misdrops spared |"
    );
    println!("|---|---|---|---|---|");
    for player in Player::EACH {
        let Score { misdrops, spared, sound, meant } = player.score(first..first + seeds);
        let shares = [misdrops, sound, meant].map(|[marked, all]| format!("{marked} of {all}"));
        println!("| {} | {} | {spared} |", player.name(), shares.join(" | "));
    }
}
