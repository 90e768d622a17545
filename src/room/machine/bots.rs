//! Bots in seats. A bot presses its keys here, and does its thinking wherever the room's caller chooses.

use std::collections::VecDeque;

use crate::bot::opponent::{keys_for, rank};
use crate::bot::{Move, Outlook, levels};
use crate::engine::contest::Side;
use crate::engine::input::{Action, Input};
use crate::replay::recorder::Recorder;
use crate::replay::referee::Referee;
use crate::room::follower::QUIET;

/// A bot's keys are passed on at most once in this many ms, as a page's are.
const REPORT_GAP: u32 = 40;

/// What some bots ask of a server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BotLoad {
    pub count: u32,
    /// Their thinking, in thousandths of a Master's.
    pub effort: u32,
}

impl BotLoad {
    /// `pace` is the rule `botPace`.
    pub(super) fn of(strengths: impl Iterator<Item = u32>, pace: u32) -> Self {
        strengths.fold(Self::default(), |Self { count, effort }, strength| Self {
            count: count + 1,
            effort: effort + levels::effort(strength, pace),
        })
    }
}

/// Names one piece of one bot's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn {
    pub(super) round: u32,
    pub(super) seat: usize,
    piece: u32,
}

/// A bot's next move, yet to be thought about. That takes up to some tens of ms.
pub struct Thought {
    turn: Turn,
    strength: u32,
    outlook: Outlook,
}

/// What a [`Thought`] has come to.
pub struct Idea {
    pub(super) turn: Turn,
    ranking: Vec<Move>,
}

impl Thought {
    pub fn think(self) -> Idea {
        Idea { turn: self.turn, ranking: rank(&self.outlook, self.strength) }
    }
}

pub(super) struct BotSeat {
    pub(super) seat: usize,
    strength: u32,
    own: Recorder,
    keys: VecDeque<(u32, Action)>,
    is_thinking: bool,
}

impl BotSeat {
    pub(super) fn new(referee: &Referee, seat: usize) -> Option<Self> {
        let strength = referee.entrant(seat).bot?;
        let mut own = Recorder::resume(referee.alone(seat)).ok()?;
        own.contest = own.contest.without_finesse();
        Some(Self { seat, strength, own, keys: VecDeque::new(), is_thinking: false })
    }

    /// The round's time at which it next has something to report.
    pub(super) fn next_due(&self) -> u32 {
        let last = self.own.game().time();
        self.keys.front().map_or(u32::MAX, |&(time, _)| time).clamp(last + REPORT_GAP, last + QUIET)
    }

    /// Plays up to `clock`, and tells the referee.
    pub(super) fn advance(&mut self, referee: &mut Referee, clock: u32) {
        while let Some(&(time, action)) = self.keys.front().filter(|&&(time, _)| time <= clock) {
            self.keys.pop_front();
            self.input(Input::Press(action), time);
            self.input(Input::Release(action), time);
        }
        self.own.tick(clock.into());
        for rows in referee.owed_by(self.seat, &self.own) {
            self.input(Input::Garbage(rows), clock);
        }
        referee.hear_from(self.seat, &self.own);
    }

    fn input(&mut self, input: Input, time: u32) {
        // Neither a key nor garbage from the referee can be out of range.
        _ = self.own.input(Side::Player, input, time.into());
    }

    pub(super) fn wants_to_think(&self) -> bool {
        !self.is_thinking && self.keys.is_empty() && self.own.game().pose().is_some()
    }

    pub(super) fn take_thought(&mut self, round: u32) -> Option<Thought> {
        let game = self.own.game();
        let outlook = Outlook::of(game)?;
        self.is_thinking = true;
        let turn = Turn { round, seat: self.seat, piece: game.pieces() };
        Some(Thought { turn, strength: self.strength, outlook })
    }

    /// Plans keys from where the game stands now, so an idea that comes late only slows the bot down.
    pub(super) fn act_on(&mut self, idea: &Idea) {
        self.is_thinking = false;
        if idea.turn.piece == self.own.game().pieces() {
            self.keys = keys_for(self.own.game(), &idea.ranking, self.strength).into();
        }
    }
}
