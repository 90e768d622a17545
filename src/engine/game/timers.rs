//! Time passing: which timer fires next, and what it does.
//!
//! A timer that could do nothing (a repeat against a wall, gravity under a resting piece, garbage for a
//! full queue) is not fired step by step but wound past, so a tick costs what happens in it, however long it is.

use super::{Falling, Game, Phase, Status};
use crate::engine::handling::SoftDrop;
use crate::engine::rules::{Goal, LockDelay, MAX_RESETS};
use crate::engine::{Micros, micros};

/// Timers due together fire in this order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Timer {
    Repeat,
    Gravity,
    Lock,
    Spawn,
    Garbage,
    Deadline,
}

const ONE_ROW_A_SECOND: Micros = 1_000_000;

impl Game {
    pub(super) fn run_until(&mut self, until: Micros) {
        while let Some((due, timer)) = self.next_timer().filter(|&(due, _)| due <= until) {
            // Gravity due at a repeat's own time is still to fire.
            self.wind(due, if timer == Timer::Repeat { due.saturating_sub(1) } else { due });
            self.skip_ahead(timer, until);
            self.fire(timer);
        }
        if self.status() == Status::Playing {
            self.wind(until, until);
        }
    }

    /// The next millisecond at which the game does something by itself.
    pub(crate) fn next_due(&self) -> Option<u32> {
        self.next_timer().and_then(|(due, _)| due.div_ceil(1000).try_into().ok())
    }

    pub(crate) fn clock_rounded_up(&self) -> u32 {
        self.clock.div_ceil(1000) as u32
    }

    /// Time between the gravity clock's steps, as things stand.
    fn step_time(&self) -> Option<Micros> {
        let gravity = self.rules.fall_time(self.level());
        if !self.keys.soft_dropping() {
            return gravity;
        }
        Some(match self.keys.handling.sdf {
            SoftDrop::Factor(factor) => {
                gravity.unwrap_or(Micros::MAX).min(ONE_ROW_A_SECOND) / Micros::from(factor)
            }
            SoftDrop::Instant => 0,
        })
    }

    fn next_timer(&self) -> Option<(Micros, Timer)> {
        self.next_timer_but(None)
    }

    fn next_timer_but(&self, ignored: Option<Timer>) -> Option<(Micros, Timer)> {
        let mut next = None;
        let mut offer = |due: Micros, timer| {
            let due = due.max(self.clock);
            if Some(timer) != ignored && next.is_none_or(|(soonest, _)| due < soonest) {
                next = Some((due, timer));
            }
        };
        match &self.phase {
            Phase::Ended(_) => return None,
            Phase::Entry { until } => offer(*until, Timer::Spawn),
            Phase::Falling(piece) => {
                if let Some((direction, due)) = self.keys.repeat(self.clock)
                    && self.space().step(piece.at, direction.dx(), 0).is_some()
                {
                    offer(due, Timer::Repeat);
                }
                if (piece.resting_since.is_none() || self.rules.lock_delay == LockDelay::Step)
                    && let Some(step) = self.step_time()
                {
                    offer(piece.stepped + step, Timer::Gravity);
                }
                if let (Some(since), LockDelay::Millis(delay)) = (piece.resting_since, self.rules.lock_delay)
                {
                    offer(
                        since + if piece.resets >= Some(MAX_RESETS) { 0 } else { micros(delay) },
                        Timer::Lock,
                    );
                }
            }
        }
        if self.rules.garbage_every > 0 && !self.incoming.is_full() {
            offer(self.garbage_due, Timer::Garbage);
        }
        if let (Goal::Millis(limit), false) = (self.rules.goal, self.rules.imported) {
            offer(micros(limit), Timer::Deadline);
        }
        next
    }

    /// Moves the clock to `to`, using up the repeats due by then and the gravity steps due by `gravity_to`.
    fn wind(&mut self, to: Micros, gravity_to: Micros) {
        self.keys.pass(self.clock, to);
        let step = self.step_time();
        if let Phase::Falling(Falling { stepped, .. }) = &mut self.phase {
            let elapsed = gravity_to.saturating_sub(*stepped);
            *stepped = match step {
                Some(step) if step > 0 => *stepped + elapsed - elapsed % step,
                _ => to,
            };
        }
        let every = micros(self.rules.garbage_every);
        if every > 0 && self.incoming.is_full() {
            self.garbage_due = to - to % every + every;
        }
        self.clock = to;
    }

    /// Above the stack, one step of gravity is like the next. So those that are due before anything else are taken
    /// as one, up to the last of them, which is left to fire.
    fn skip_ahead(&mut self, timer: Timer, until: Micros) {
        let (Timer::Gravity, Some(Falling { at, stepped, .. }), Some(step)) =
            (timer, self.falling(), self.step_time())
        else {
            return;
        };
        let other = self.next_timer_but(Some(timer)).map_or(Micros::MAX, |(due, _)| due.saturating_sub(1));
        let steps = until.min(other).saturating_sub(stepped).checked_div(step).unwrap_or(Micros::MAX);
        let rows = steps.min((self.space().sky_below(at) - 1).max(0) as Micros);
        if rows > 0 {
            self.lower(at, rows as i8);
            self.wind(stepped + rows * step, stepped + rows * step);
        }
    }

    fn fire(&mut self, timer: Timer) {
        match timer {
            Timer::Repeat => {
                if let Some((direction, _)) = self.keys.repeat(self.clock) {
                    self.repeat(direction);
                }
            }
            Timer::Gravity => {
                if !self.fall() {
                    self.lock();
                }
            }
            Timer::Lock => {
                self.guard_until = self.clock + micros(self.keys.handling.guard);
                self.lock();
            }
            Timer::Spawn => self.deal(),
            Timer::Garbage => {
                self.garbage_due += micros(self.rules.garbage_every);
                self.queue_garbage(1);
            }
            Timer::Deadline => self.end(Status::Won),
        }
    }
}
