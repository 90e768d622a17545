//! One player's game, played frame by frame under TETR.IO's rules.

mod falling;
mod lock;
mod turning;

use std::collections::BTreeSet;

use self::falling::Falling;
pub(super) use self::turning::SpinRules;
use super::Refusal;
use super::bag::Bag;
use super::clears::{AttackRules, Tally};
use super::event::{Key, Message, Stroke, What};
use super::file::Node;
use super::garbage::{Era, Garbage};
use super::settings::{Growing, Settings};
use super::shift::Shift;
use super::well::Well;
use crate::engine::field::ROWS;
use crate::engine::piece::{Piece, Turn};
use crate::engine::source::Fact;

/// With the previews, these fit in a replay's queue.
const MAX_PIECES: u32 = 9_900;
/// As many upcoming pieces as a file ever states.
const LOOKAHEAD: usize = 21;

pub(super) struct Game<'a> {
    pub(super) settings: &'a Settings,
    pub(super) well: Well,
    pub(super) bag: Bag,
    pub(super) hold: Option<Piece>,
    pub(super) garbage: Garbage<'a>,
    /// The rows that had been confirmed by the end. More can be while the result is on its way.
    pub(super) received_in_play: u32,
    pub(super) tally: Tally,
    pub(super) level: u32,
    pub(super) is_over: bool,
    frame: u32,
    subframe: f64,
    piece: Falling,
    /// The piece in play came by a hold.
    has_held: bool,
    /// One bit for each [`Key`].
    keys_down: u16,
    shift: Shift,
    /// For this many more falls, a hard drop is ignored.
    safety: u8,
    gravity: Growing,
    attack: AttackRules,
    level_lines: u32,
    timed_hole: Option<u8>,
    /// The most rows that the stack has had.
    peak: usize,
    /// The rows on the meter, as far as the facts have told.
    shown: u8,
    facts: Vec<(u32, Fact)>,
}

impl<'a> Game<'a> {
    pub(super) fn play(settings: &'a Settings, era: Era, stream: &'a Node) -> Result<Self, Refusal> {
        let mut game = Self::new(settings, era);
        let mut heard = BTreeSet::new();
        let mut is_fresh = |message: &Message| message.id.is_none_or(|id| heard.insert(id));
        // A key that ends the game as it is read comes after the end, in the same frame.
        let end = stream.events.iter().find(|event| matches!(event.what, What::End(_)));
        let mut events = stream.events.iter().peekable();
        while let Some(event) = events.next_if(|event| end.is_none_or(|end| event.frame <= end.frame)) {
            while game.frame < event.frame && !game.is_over {
                game.end_frame();
                game.check_limits()?;
            }
            match &event.what {
                What::Key(Stroke { key: Key::Undo, .. }) if settings.allows_undo => {
                    return Err(Refusal::Unsupported("can_undo true".into()));
                }
                What::Key(stroke) if !game.is_over => game.strike(*stroke),
                What::Message(message) if is_fresh(message) => {
                    game.garbage.hear(message, game.frame);
                    game.show_waiting();
                }
                _ => {}
            }
            game.check_limits()?;
        }
        // A win can come from the server between two frames, but a top out comes within one.
        if (stream.frames > game.frame.into() || stream.has_topped_out()) && !game.is_over {
            game.end_frame();
        }
        game.received_in_play = game.garbage.received;
        for event in events {
            match &event.what {
                What::Message(message) if is_fresh(message) => game.garbage.hear(message, game.frame),
                _ => {}
            }
        }
        game.bag.top_up(LOOKAHEAD);
        game.check_limits().map(|()| game)
    }

    fn new(settings: &'a Settings, era: Era) -> Self {
        let mut bag = Bag::new(settings);
        let mut game = Self {
            settings,
            well: Well::new(settings.width, settings.height + settings.buffer),
            piece: Falling::new(bag.deal(), settings),
            bag,
            hold: None,
            garbage: Garbage::new(settings, era),
            received_in_play: 0,
            tally: Tally::default(),
            level: settings.levels.map_or(1, |levels| levels.first),
            is_over: false,
            frame: 0,
            subframe: 0.0,
            has_held: false,
            keys_down: 0,
            shift: Shift::new(settings.handling),
            safety: 0,
            gravity: settings.gravity,
            attack: settings.attack,
            level_lines: 0,
            timed_hole: None,
            peak: 0,
            shown: 0,
            facts: Vec::new(),
        };
        game.gain_levels(0);
        game.spawn(game.piece.kind);
        game
    }

    fn check_limits(&self) -> Result<(), Refusal> {
        if self.peak > ROWS {
            let height = self.settings.height;
            return Err(Refusal::Unsupported(format!(
                "boardheight {height} and a stack of over {ROWS} rows"
            )));
        }
        if self.tally.pieces > MAX_PIECES { Err(Refusal::TooLong) } else { Ok(()) }
    }

    /// The queue and the facts.
    pub(super) fn finish(mut self, won: bool) -> (Vec<Piece>, Vec<(u32, Fact)>) {
        self.note_score();
        self.note(Fact::End { won });
        // Our engine deals after every lock, the last one too.
        self.bag.dealt.extend(self.bag.upcoming.iter().take(usize::from(self.settings.previews) + 1));
        (self.bag.dealt, self.facts)
    }

    fn strike(&mut self, Stroke { key, is_down, subframe, is_hoisted }: Stroke) {
        if subframe > self.subframe {
            self.run_until(subframe);
        }
        self.keys_down = self.keys_down & !(1 << key as u16) | u16::from(is_down) << key as u16;
        let is_ignored = key == Key::Other || key == Key::HardDrop && self.safety > 0;
        self.tally.presses += u32::from(is_down && !is_ignored);
        if self.is_over || is_ignored {
            return;
        }
        match (key, is_down) {
            (Key::MoveLeft | Key::MoveRight, true) => {
                self.shift.press(key == Key::MoveRight, is_hoisted);
                self.step_sideways();
            }
            (Key::MoveLeft | Key::MoveRight, false) => self.shift.release(key == Key::MoveRight),
            (Key::Clockwise, true) => self.turn(Turn::Clockwise),
            (Key::Counter, true) => self.turn(Turn::Counter),
            (Key::Half, true) if self.settings.allows_half_turn => self.turn(Turn::Half),
            (Key::HardDrop, true) if self.settings.allows_hard_drop => self.hard_drop(),
            (Key::Hold, true) => _ = self.swap_hold(),
            _ => {}
        }
    }

    fn is_down(&self, key: Key) -> bool {
        self.keys_down >> key as u16 & 1 == 1
    }

    /// A frame runs in as many parts as its keys cut it into, and how it is cut changes the outcome.
    fn run_until(&mut self, subframe: f64) {
        let time = subframe - std::mem::replace(&mut self.subframe, subframe);
        for _ in 0..self.shift.repeats(time) {
            if !self.step_sideways() {
                break;
            }
        }
        self.fall(time);
    }

    fn end_frame(&mut self) {
        self.run_until(1.0);
        (self.frame, self.subframe) = (self.frame + 1, 0.0);
        self.gravity.reach(self.frame);
        self.attack.multiplier.reach(self.frame);
        self.garbage.rules.rise.reach(self.frame);
        self.raise_timed_garbage();
        if !self.is_over && !self.well.fits(self.pose()) {
            self.piece.depth -= 1.0;
            self.is_over = !self.well.fits(self.pose());
        }
    }

    fn note(&mut self, fact: Fact) {
        let millis = (f64::from(self.frame) + self.subframe) * 1000.0 / 60.0;
        self.facts.push((millis.round() as u32, fact));
    }

    fn note_score(&mut self) {
        self.note(Fact::Score(self.tally.score.try_into().unwrap_or(u32::MAX)));
    }

    fn show_waiting(&mut self) {
        let rows = self.garbage.waiting().try_into().unwrap_or(u8::MAX);
        if std::mem::replace(&mut self.shown, rows) != rows {
            self.note(Fact::Waiting(rows));
        }
    }
}
