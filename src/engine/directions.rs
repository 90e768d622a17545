//! The keys that take the piece in play, or the one that a hold brings, to some cells.

use super::game::Game;
use super::input::Action;
use super::piece::{Cells, Facing, Footprint, Turn};
use super::puzzle::GoalKind;
use super::route::{LEVEL_STEPS, STEPS, Step, Target, shortest};
use super::rules::Goal;
use super::scoring::Spin;

/// A hold if so, then the steps, then a hard drop.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Directions {
    pub(crate) hold: bool,
    pub(crate) steps: Vec<Step>,
}

impl Game {
    pub(crate) fn directions(&self, cells: Cells) -> Option<Directions> {
        let direct = self.steps_to(cells).map(|steps| Directions { hold: false, steps });
        direct.or_else(|| {
            let steps = self.can_hold().then(|| self.after_hold())?.steps_to(cells)?;
            Some(Directions { hold: true, steps })
        })
    }

    pub(crate) fn after_hold(&self) -> Self {
        let (mut game, now) = (self.clone(), self.time().into());
        game.key_up(Action::Hold, now);
        game.key_down(Action::Hold, now);
        game.key_up(Action::Hold, now);
        game
    }

    fn steps_to(&self, cells: Cells) -> Option<Vec<Step>> {
        let (from, footprint) = (self.pose()?, Footprint::of(cells));
        let mask = |&facing| Footprint::of(self.rules.shapes.of(from.0.piece, facing)).mask;
        Facing::ALL.iter().map(mask).find(|&mask| mask == footprint.mask)?;
        let mut spins = [Spin::None, Spin::Mini, Spin::Full];
        if self.rewards_spin(cells) {
            spins.reverse();
        }
        // No gesture makes a half turn, and under a roof two quarter turns don't stand in for one.
        let no_half_turn: Vec<_> = STEPS.into_iter().filter(|&step| step != Step::Turn(Turn::Half)).collect();
        let tries =
            spins.into_iter().flat_map(|spin| [LEVEL_STEPS, &no_half_turn, &STEPS].map(|keys| (spin, keys)));
        tries.into_iter().find_map(|(spin, keys)| {
            let mut steps = Vec::new();
            shortest(self.space(), from, Target { footprint, spin }, (keys, u8::MAX), |step| {
                steps.insert(0, step)
            })?;
            Some(steps)
        })
    }

    /// Whether the cells complete a row, in a puzzle where a spin counts for more.
    fn rewards_spin(&self, cells: Cells) -> bool {
        let field = &self.position.field;
        let completes = |y| (0..field.width() as i8).all(|x| field.filled(x, y) || cells.contains(&(x, y)));
        matches!(self.rules.goal, Goal::Puzzle(goal) if matches!(goal.kind, GoalKind::Spin | GoalKind::Attack))
            && cells.iter().any(|&(_, y)| completes(y))
    }
}
