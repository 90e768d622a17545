//! The nearest of our own options to a game's.

use super::bag::BagType;
use super::clears::Combos;
use super::settings::{Objective, Settings};
use crate::engine::attack::AttackTable;
use crate::engine::mode::{Lines, Mode};
use crate::engine::options::Options;
use crate::engine::rules::{Dealing, Rules, Spins};
use crate::engine::scoring::Spin;

const BLITZ_MILLIS: u32 = 120_000;
const MAX_ROWS: u8 = 36;

/// Whether the score is the point of the game.
pub(super) fn is_scored(mode: Mode) -> bool {
    !matches!(mode, Mode::Versus | Mode::Sprint)
}

impl Settings {
    pub(super) fn our_options(&self) -> Options {
        let (mode, lines) = match self.objective {
            _ if self.is_versus => (Mode::Versus, None),
            _ if self.timed_garbage.is_some() => (Mode::Dig, Some(Lines::Endless)),
            Objective::Lines(count)
                if self.levels.is_none() && Mode::Sprint.lengths().contains(&Lines::Count(count)) =>
            {
                (Mode::Sprint, Some(Lines::Count(count)))
            }
            Objective::Millis(BLITZ_MILLIS) => (Mode::Ultra, None),
            _ => (Mode::Marathon, Some(Lines::Endless)),
        };
        let spins = match (self.spins.cornered_t, self.spins.wedged_other) {
            (Spin::None, _) => Spins::None,
            (_, Spin::None) => Spins::T,
            _ => Spins::All,
        };
        let attack = match self.attack.combos {
            Combos::Multiply if self.is_versus && self.attack.charge.is_some() => AttackTable::Multiplying,
            Combos::Multiply if self.is_versus => AttackTable::Chained,
            _ => AttackTable::Standard,
        };
        let dealer = if matches!(self.bag, BagType::Classic | BagType::Random) {
            Dealing::Random
        } else {
            Dealing::Bag
        };

        let mut options = Options { lines, rotation: self.rotation, ..Options::new(mode, self.seed as u32) };
        let (rules, usual) = (&mut options.rules, Rules::MODERN);
        rules.width = unless(usual.width, self.width);
        rules.rows = unless(usual.rows, self.height.min(MAX_ROWS));
        rules.previews = unless(usual.previews, self.previews);
        rules.hold = unless(usual.hold, self.allows_hold);
        rules.dealer = unless(usual.dealer, dealer);
        rules.spins = unless(usual.spins, spins);
        rules.attack = unless(usual.attack, attack);
        options
    }
}

fn unless<T: PartialEq>(usual: T, value: T) -> Option<T> {
    (value != usual).then_some(value)
}
