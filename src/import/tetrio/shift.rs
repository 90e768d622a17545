//! The two keys that move a piece sideways, and their repeats. Times are in frames.

use super::settings::Handling;

#[derive(Clone, Copy, Default)]
struct Side {
    is_down: bool,
    /// How much of the delay has passed.
    charge: f64,
    since_repeat: f64,
}

pub(super) struct Shift {
    handling: Handling,
    /// Left, then right.
    sides: [Side; 2],
    is_rightward: bool,
}

impl Shift {
    pub(super) fn new(handling: Handling) -> Self {
        Self { handling, sides: Default::default(), is_rightward: false }
    }

    pub(super) fn direction(&self) -> i8 {
        if self.is_rightward { 1 } else { -1 }
    }

    pub(super) fn press(&mut self, is_right: bool, is_hoisted: bool) {
        let Handling { das, dcd, arr, .. } = self.handling;
        let charge = if is_hoisted { das - dcd } else { 0.0 };
        self.sides[usize::from(is_right)] = Side { is_down: true, charge, since_repeat: arr };
        self.is_rightward = is_right;
    }

    pub(super) fn release(&mut self, is_right: bool) {
        self.sides[usize::from(is_right)].is_down = false;
        let other = &mut self.sides[usize::from(!is_right)];
        if other.is_down {
            self.is_rightward = !is_right;
        }
        if self.handling.cancels {
            (other.charge, other.since_repeat) = (0.0, self.handling.arr);
        }
    }

    /// Holds the repeats back, as a turn or a new piece does after a push against a wall.
    pub(super) fn cut(&mut self) {
        let Handling { das, dcd, arr, .. } = self.handling;
        for side in self.sides.iter_mut().filter(|_| dcd > 0.0) {
            (side.charge, side.since_repeat) = (side.charge.min(das - dcd), arr);
        }
    }

    /// Lets time pass, and returns the steps that fall due.
    pub(super) fn repeats(&mut self, time: f64) -> u8 {
        let Handling { das, arr, .. } = self.handling;
        let side = &mut self.sides[usize::from(self.is_rightward)];
        if !side.is_down {
            return 0;
        }
        let past_delay = (time - (das - side.charge).max(0.0)).max(0.0);
        side.charge = (side.charge + time).min(das);
        if side.charge < das {
            return 0;
        }
        if arr == 0.0 {
            return u8::MAX;
        }
        side.since_repeat += past_delay;
        let steps = (side.since_repeat / arr).floor();
        side.since_repeat -= arr * steps;
        steps as u8
    }
}
