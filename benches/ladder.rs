//! How hard each opponent attacks. Name `rates`, `top` or `tables` to run that part alone.

#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use fourfall::bot::trials::{Solo, attack_rates, wins};
use fourfall::{AttackTable, Spins};

const EXPERT: u32 = 4;
const MASTER: u32 = 5;
const CHAMPION: u32 = 11;
const MATCHES: u32 = 10;

fn rates() {
    println!("| Step | `opponent` | Rows a minute | Times the last |\n|---|---|---|---|");
    let mut last = None;
    for (step, (opponent, rate)) in (1..).zip(attack_rates(0..10)) {
        let times = last.replace(rate).map(|last| format!("{:.2}", rate / last)).unwrap_or_default();
        println!("| {step} | {opponent} | {rate:.1} | {times} |");
    }
}

fn top() {
    let won = (0..MATCHES).filter(|&seed| wins([CHAMPION, MASTER], seed)).count();
    println!("Champion beats Master in {won} of {MATCHES} matches.");
}

fn tables() {
    use AttackTable::{Chained, Classic, Multiplying, Standard};
    println!("| `attack` | `spins` | Attack a piece | Blind to the rules |\n|---|---|---|---|");
    let by_table = [Standard, Multiplying, Chained, Classic].map(|table| (table, Spins::T));
    let by_spins = [(Standard, Spins::None), (Standard, Spins::All), (Multiplying, Spins::All)];
    for (table, spins) in by_table.into_iter().chain(by_spins) {
        let [knowing, blind] = [false, true].map(|is_blind| {
            Solo { opponent: EXPERT, table, spins, pieces: 500, is_blind }.attack_a_piece(0..10)
        });
        println!("| `{}` | `{}` | {knowing:.3} | {blind:.3} |", table.name(), spins.name());
    }
}

fn main() {
    let named: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    for (name, part) in [("rates", rates as fn()), ("top", top), ("tables", tables)] {
        if named.is_empty() || named.iter().any(|each| each == name) {
            part();
        }
    }
}
