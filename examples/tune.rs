//! Tunes the weights for duels by self-play, and prints them as lines for `src/bot/weights.rs`.
//!
//! It is an evolution strategy. Each generation tries pairs of opposite random changes on the same games,
//! and moves the weights towards the better of each pair. The games are short and searched narrowly; some
//! are played under a stream of garbage, so that the weights learn to dig and to stay alive.

use clap::Parser;
use fourfall::bot::arena::Seat;
use fourfall::bot::{Budget, Search, Term, Weights};
use oorandom::Rand32;

const TERMS: usize = Term::ALL.len();
/// A change's usual size is this share of the weight, plus a floor so that a weight can leave zero.
const SPREAD: f32 = 0.25;
const SPREAD_FLOOR: f32 = 2.0;
/// Terms that count once at most need larger changes to show.
const RARE_SPREAD_FLOOR: f32 = 12.0;
/// In rows of attack.
const TOP_OUT_COST: f32 = 25.0;
const MAX_ATTACK_RECEIVED: u32 = 6;

#[derive(Parser)]
struct Settings {
    #[arg(long, default_value_t = 100)]
    generations: u32,
    /// Pairs of changes in a generation
    #[arg(long, default_value_t = 24)]
    pairs: usize,
    /// Pieces in a game
    #[arg(long, default_value_t = 200)]
    pieces: u32,
    /// Placements tried for each move
    #[arg(long, default_value_t = 3000)]
    nodes: u32,
    /// Rows of garbage a piece, one value for each game that a change plays
    #[arg(long, value_delimiter = ',', default_value = "0.45,0.7")]
    pressures: Vec<f32>,
    /// How far a generation moves the weights
    #[arg(long, default_value_t = 1.5)]
    rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Attack a piece, less the cost of top-outs. After one, play goes on in a new game.
fn play(weights: &Weights, seed: u32, pressure: f32, settings: &Settings) -> f32 {
    let (mut seat, mut dice, mut total) = (Seat::new(seed), Rand32::new(seed.into()), 0.0);
    let mean_attack = (1 + MAX_ATTACK_RECEIVED) as f32 / 2.0;
    for _ in 0..settings.pieces {
        // The protocol doesn't tell a bot what garbage waits.
        let mut seen = seat.situation().clone();
        seen.waiting = 0;
        let best = Search::new(&seen, weights, Budget::nodes(settings.nodes)).best();
        let (attacked, rows, next_seed) =
            (dice.rand_float(), dice.rand_range(1..MAX_ATTACK_RECEIVED + 1), dice.rand_u32());
        if attacked < pressure / mean_attack {
            seat.receive(rows as u8);
        }
        if let Some(Ok(played)) = best.map(|best| seat.play(best)) {
            total += f32::from(played.attack);
        } else {
            total -= TOP_OUT_COST;
            seat = Seat::new(next_seed);
        }
    }
    total / settings.pieces as f32
}

fn spread(term: Term, weight: f32) -> f32 {
    match term {
        // The unit that the others are measured in.
        Term::Attack => 0.0,
        Term::Tempo => SPREAD_FLOOR / 2.0,
        _ if term as usize >= Term::WellAt0 as usize => SPREAD * weight.abs() + RARE_SPREAD_FLOOR,
        _ => SPREAD * weight.abs() + SPREAD_FLOOR,
    }
}

fn rounded(weights: [f32; TERMS]) -> Weights {
    Weights(weights.map(|weight| weight.round() as i32))
}

fn main() {
    let settings = Settings::parse();
    let mut dice = Rand32::new(settings.seed);
    let mut mean = Weights::DUEL.0.map(|weight| weight as f32);
    for generation in 1..=settings.generations {
        let mut scores = vec![0.0; settings.pressures.len()];
        let mut trials = Vec::new();
        for _ in 0..settings.pairs {
            let change =
                Term::ALL.map(|term| spread(term, mean[term as usize]) * (2.0 * dice.rand_float() - 1.0));
            let mut gain = 0.0;
            for (&pressure, sum) in settings.pressures.iter().zip(&mut scores) {
                let seed = dice.rand_u32();
                for sign in [1.0, -1.0] {
                    let weights = rounded(std::array::from_fn(|i| mean[i] + sign * change[i]));
                    let score = play(&weights, seed, pressure, &settings);
                    gain += sign * score;
                    *sum += score / (2 * settings.pairs) as f32;
                }
            }
            trials.push((change, gain));
        }
        let usual = (trials.iter().map(|(_, gain)| gain * gain).sum::<f32>() / settings.pairs as f32).sqrt();
        for (change, gain) in trials {
            let step = settings.rate * gain / usual.max(f32::EPSILON) / settings.pairs as f32;
            mean = std::array::from_fn(|i| mean[i] + step * change[i]);
        }
        println!("// generation {generation}: attack a piece {scores:.3?}");
        let lines = Term::ALL
            .iter()
            .zip(rounded(mean).0)
            .map(|(term, weight)| format!("(Term::{term:?}, {weight}),"));
        println!("{}", lines.collect::<Vec<_>>().join(" "));
    }
}
