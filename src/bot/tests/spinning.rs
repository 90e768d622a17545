//! The game's own rule of spins, through the real engine.

use std::collections::HashSet;

use oorandom::Rand32;

use super::options;
use crate::bot::opponent::taps;
use crate::bot::route::{Route, tap};
use crate::bot::{Budget, Move, Search, Situation, Spin, Weights};
use crate::engine::event::Happened;
use crate::engine::tests::overrides;
use crate::{Action, Game, Mode, Options, Piece};

fn game(spins: &str, board: &str, queue: &str, seed: u32) -> Game {
    let rules = overrides(&format!("gravity=none spins={spins}"));
    Game::new(Options { rules, seed, ..options(Mode::Versus, board, queue) }).unwrap()
}

/// Eight rows with caves in them, none of them full.
fn rubble(seed: u32) -> String {
    let mut dice = Rand32::new(seed.into());
    let mut row = |_| {
        let gap = dice.rand_range(0..10);
        (0..10).map(|x| if x == gap || dice.rand_float() < 0.5 { '.' } else { '#' }).collect::<String>()
    };
    (0..8).map(&mut row).collect::<Vec<_>>().join("/")
}

/// What the engine locks when it is given the bot's keys for a move.
fn locked_by_keys(game: &Game, situation: &Situation, chosen: Move) -> Option<Move> {
    let (keys, mut game) = (taps(&Route::to(chosen, game, situation)?), game.clone());
    keys.into_iter().chain([Action::HardDrop]).for_each(|action| tap(&mut game, action, 0));
    game.events.iter().find_map(|event| match event.kind {
        Happened::Lock { piece, cells, spin } => Move::covering(piece, cells, spin),
        _ => None,
    })
}

#[test]
fn its_moves_are_the_engines_placements_and_its_keys_make_them() {
    let spinners = ["none", "t", "all"].map(|spins| {
        let mut spinners = HashSet::new();
        for seed in 0..150 {
            let game = game(spins, &rubble(seed), "", seed);
            let (situation, top) = (Situation::of(&game).unwrap(), game.rules.height() as i8 - 1);
            let expected = game.placements().into_iter().map(|found| {
                Move::covering(found.piece, found.cells.map(|(x, row)| (x, top - row)), found.spin).unwrap()
            });
            let moves = HashSet::<Move>::from_iter(situation.moves());
            assert_eq!(moves, expected.collect(), "spins {spins}, seed {seed}");
            for chosen in moves.into_iter().filter(|found| found.spin != Spin::None) {
                assert_eq!(locked_by_keys(&game, &situation, chosen), Some(chosen), "seed {seed}");
                spinners.insert(chosen.piece);
            }
        }
        spinners.len()
    });
    // The O has no kicks, so it can't get into a place that it can't leave.
    assert_eq!(spinners, [0, 1, 6]);
}

#[test]
fn an_s_spin_keeps_a_back_to_back_only_where_all_pieces_spin() {
    let best = |spins| {
        let game = game(spins, "####..####/###..#####/#########.", "SSSSSSS", 0);
        let mut situation = Situation { chain: 1, ..Situation::of(&game).unwrap() };
        let best = Search::new(&situation, &Weights::ATTACK, Budget { nodes: 0, depth: 1 }).best().unwrap();
        let clear = situation.lock(best).unwrap();
        (best.piece, clear.rows, clear.spin, clear.attack)
    };
    assert_eq!(best("all"), (Piece::S, 2, Spin::Mini, 2));
    assert_eq!(best("t").2, Spin::None);
}
