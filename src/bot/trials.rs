//! Games that measure the opponents, for the benchmark and the tests.

use std::ops::Range;

use super::arena::Seat;
use super::duelist::Outlook;
use super::generator::Turning;
use super::opponent::{decide, rank};
use super::route::tap;
use super::shape::Move;
use super::situation::Situation;
use crate::engine::contest::Contest;
use crate::engine::mode::LADDER;
use crate::{AttackTable, Game, Input, Mode, Options, Side, Spins, Status};

/// Each `opponent` from the weakest, with its rows of attack a minute over games of its own of three minutes.
pub fn attack_rates(seeds: Range<u32>) -> impl Iterator<Item = (u32, f64)> {
    LADDER.into_iter().map(move |opponent| {
        let (mut attack, mut millis) = (0, 0);
        for seed in seeds.clone() {
            let mut game = Game::new(Options::new(Mode::Versus, seed)).expect("the usual options");
            while game.status() == Status::Playing && game.time() < 180_000 {
                decide(&game, opponent).into_iter().for_each(|(time, action)| tap(&mut game, action, time));
            }
            (attack, millis) = (attack + game.take_attack(), millis + game.time());
        }
        (opponent, f64::from(attack) * 60_000.0 / f64::from(millis))
    })
}

/// Whether the first of two opponents wins a match between them.
pub fn wins(opponents: [u32; 2], seed: u32) -> bool {
    let options = Options { opponent: Some(opponents[1]), ..Options::new(Mode::Versus, seed) };
    let mut contest = Contest::new(options).expect("an opponent of the ladder");
    let (sides, mut keys) = ([Side::Player, Side::Opponent], [Vec::new(), Vec::new()]);
    while contest.player.status() == Status::Playing {
        for i in 0..2 {
            if keys[i].is_empty() {
                keys[i] = decide(contest.side(sides[i]).expect("two sides"), opponents[i]);
            }
        }
        let i = usize::from(keys[1][0].0 < keys[0][0].0);
        let (time, action) = keys[i].remove(0);
        for input in [Input::Press(action), Input::Release(action)] {
            contest.input(sides[i], input, time.into()).expect("a key");
        }
    }
    contest.player.status() == Status::Won
}

/// Games of one opponent alone, under some rules.
#[derive(Clone, Copy)]
pub struct Solo {
    pub opponent: u32,
    pub table: AttackTable,
    pub spins: Spins,
    pub pieces: u32,
    /// It chooses as if the rules were the usual ones.
    pub is_blind: bool,
}

impl Solo {
    /// The pieces that a top-out leaves unplayed count as no attack.
    pub fn attack_a_piece(self, seeds: Range<u32>) -> f64 {
        let pieces = self.pieces * seeds.len() as u32;
        let attack = |seed| {
            let mut seat =
                Seat::new(seed).under(self.table, Turning { spins: self.spins, ..Turning::default() });
            let played = (0..self.pieces).map_while(|_| seat.play(self.choose(seat.situation())?).ok());
            played.map(|played| u32::from(played.attack)).sum::<u32>()
        };
        f64::from(seeds.map(attack).sum::<u32>()) / f64::from(pieces)
    }

    fn choose(self, real: &Situation) -> Option<Move> {
        let mut situation = real.clone();
        if self.is_blind {
            (situation.table, situation.turning.spins) = Default::default();
            situation.chain = situation.chain.min(1);
        }
        let best = *rank(&Outlook { situation, ..Outlook::default() }, self.opponent).first()?;
        // The rules may count the same place as another spin.
        let there = real.moves().into_iter().filter(|&found| Move { spin: best.spin, ..found } == best);
        there.min_by_key(|&found| found != best)
    }
}
