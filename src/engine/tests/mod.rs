//! The rules, tested one by one. Properties under random input are in `replay::tests`.

mod attacks;
mod classic;
mod dealing;
mod handling;
mod holes;
mod kicks;
mod locking;
mod options;
mod overrides;
mod placements;
mod puzzle;
mod ranking;
mod scoring;
mod taps;
mod versions;
mod versus;
mod zen;

use super::event::Happened;
use super::notation::write_board;
use super::piece::{Point, Pose};
use super::rules::table::{Rule, Value};
use crate::{Action, Game, Handling, Mode, Options, Overrides, SoftDrop};

/// Soft drop is instant, so that a test can land a piece without time passing.
pub(crate) fn options(mode: Mode, queue: &str, board: &str) -> Options {
    let handling = Handling { sdf: SoftDrop::Instant, ..Handling::default() };
    Options { queue: queue.into(), board: board.into(), handling, ..Options::new(mode, 1) }
}

pub(crate) fn game(mode: Mode, queue: &str, board: &str) -> Game {
    Game::new(options(mode, queue, board)).unwrap()
}

/// A game with overrides written as a variant has them: `width=4 hold=false`.
pub(crate) fn custom(mode: Mode, rules: &str, queue: &str, board: &str) -> Game {
    Game::new(Options { rules: overrides(rules), ..options(mode, queue, board) }).unwrap()
}

pub(crate) fn overrides(rules: &str) -> Overrides {
    let mut overrides = Overrides::default();
    for (name, text) in rules.split_whitespace().map(|part| part.split_once('=').unwrap()) {
        let rule = Rule::named(name).unwrap();
        let word = rule.words.iter().position(|&word| word == text).map(Value::Word);
        overrides
            .set(rule, word.or(text.parse().ok().map(Value::Number)).or(text.parse().ok().map(Value::Flag)));
    }
    overrides
}

/// `<` and `>` shift, `v` is soft drop and `!` hard drop; `x`, `z`, `a` and `c` are as on the keyboard.
pub(crate) fn action(key: char) -> Action {
    Action::ALL["<>v!xzac".find(key).unwrap()]
}

/// A board of `height` copies of `row`.
fn rows(row: &str, height: usize) -> String {
    vec![row; height].join("/")
}

impl Game {
    pub(crate) fn taps_at(&mut self, keys: &str, time: i64) -> &mut Self {
        for key in keys.chars() {
            self.key_down(action(key), time);
            self.key_up(action(key), time);
        }
        self
    }

    pub(crate) fn taps(&mut self, keys: &str) -> &mut Self {
        self.taps_at(keys, self.time().into())
    }

    fn at(&self) -> Pose {
        self.pose().unwrap().0
    }

    /// The falling piece's origin once the clock reaches `time`.
    fn origin_at(&mut self, time: i64) -> Point {
        self.tick(time);
        (self.at().x, self.at().y)
    }

    fn pieces_at(&mut self, time: i64) -> u32 {
        self.tick(time);
        self.pieces()
    }

    fn board(&self) -> String {
        write_board(&self.position.field)
    }

    fn letters(&self) -> String {
        [self.at().piece].into_iter().chain(self.next()).map(|piece| piece.name()).collect()
    }

    fn happenings(&mut self) -> Vec<Happened> {
        std::iter::from_fn(|| self.events.pop_front()).map(|event| event.kind).collect()
    }
}
