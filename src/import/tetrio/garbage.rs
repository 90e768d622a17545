//! The garbage that waits, how attacks cancel it, and where its holes are.

use super::bag::Minstd;
use super::event::{Attack, Message, News};
use super::settings::{Growing, Settings};
use crate::engine::field::ROWS;

/// No real game comes near this many targets or attacks under way, and each list is searched often.
const MAX_LISTED: usize = 200;

/// 2025-02-16 and 2025-05-06, in ms since 1970.
const LONGER_OPENER_SINCE: i64 = 1_739_664_000_000;
const CANCELS_MOVE_HOLES_SINCE: i64 = 1_746_558_000_000;

/// The rules changed twice within version 19.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Era {
    First,
    /// The opener lasts one piece more.
    LongerOpener,
    /// An attack that is cancelled moves the next hole, as one that rises does.
    CancelsMoveHoles,
}

impl Era {
    /// The era of a game's date, and the others that its version had.
    pub(super) fn candidates(settings: &Settings, date: Option<i64>) -> (Self, impl Iterator<Item = Self>) {
        let has_eras = settings.version >= 19 && settings.is_versus;
        let era = match date {
            _ if !has_eras => Self::First,
            Some(..LONGER_OPENER_SINCE) => Self::First,
            Some(..CANCELS_MOVE_HOLES_SINCE) => Self::LongerOpener,
            _ => Self::CancelsMoveHoles,
        };
        let all = [Self::CancelsMoveHoles, Self::LongerOpener, Self::First];
        (era, all.into_iter().filter(move |&other| has_eras && other != era))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blocking {
    /// A clear cancels garbage, and keeps the rest from rising.
    Combo,
    /// A clear only cancels.
    Limited,
    None,
}

/// Times are in frames.
#[derive(Clone, Copy)]
pub(super) struct GarbageRules {
    /// From an attack's confirmation until it can rise.
    pub(super) travel: u32,
    /// The most rows that rise at one lock.
    pub(super) rise: Growing,
    pub(super) highest_rise: f64,
    pub(super) most_waiting: u32,
    pub(super) blocking: Blocking,
    /// Two attacks that cross on the network cancel each other.
    pub(super) meets_midway: bool,
    /// For this many pieces, a player who is behind cancels double.
    pub(super) opener: u32,
    /// The chances that the hole moves between attacks and within one, and the pause after which it does.
    pub(super) moves_between: f64,
    pub(super) moves_within: f64,
    pub(super) moves_after: u32,
    pub(super) never_repeats: bool,
    pub(super) avoids_edges: bool,
}

struct Incoming {
    rows: u32,
    cid: Option<u32>,
    hole: Option<u8>,
    /// The frame from which it can rise, once it is confirmed.
    due: Option<u32>,
}

/// An attack that its target may not have seen yet.
struct Outgoing<'a> {
    target: &'a str,
    number: u32,
    rows: u32,
}

pub(super) struct Garbage<'a> {
    pub(super) rules: GarbageRules,
    /// Apart from the bag's, though it has the same seed.
    pub(super) random: Minstd,
    pub(super) attack: u32,
    pub(super) sent: u32,
    pub(super) received: u32,
    era: Era,
    width: u8,
    incoming: Vec<Incoming>,
    outgoing: Vec<Outgoing<'a>>,
    attacks_sent: u32,
    targets: &'a [String],
    hole: Option<u8>,
    has_hole_moved: bool,
    last_rise: u32,
}

impl<'a> Garbage<'a> {
    pub(super) fn new(settings: &Settings, era: Era) -> Self {
        Self {
            rules: settings.garbage,
            random: Minstd::new(settings.seed),
            attack: 0,
            sent: 0,
            received: 0,
            era,
            width: settings.width,
            incoming: Vec::new(),
            outgoing: Vec::new(),
            attacks_sent: 0,
            targets: &[],
            hole: None,
            has_hole_moved: false,
            last_rise: 0,
        }
    }

    pub(super) fn waiting(&self) -> u32 {
        self.incoming.iter().map(|attack| attack.rows).sum()
    }

    pub(super) fn hear(&mut self, message: &'a Message, frame: u32) {
        let due = frame + self.rules.travel;
        match &message.news {
            News::Targets(targets) => self.targets = &targets[..targets.len().min(MAX_LISTED)],
            News::Attack(attack) => {
                let rows = self.meet(attack).min(self.rules.most_waiting - self.waiting());
                if rows > 0 && self.incoming.len() < MAX_LISTED {
                    let Attack { cid, hole, .. } = *attack;
                    self.incoming.push(Incoming { rows, cid, hole, due: cid.is_none().then_some(due) });
                }
            }
            &News::Confirmation(cid) => {
                if let Some(attack) = self.incoming.iter_mut().find(|attack| attack.cid == Some(cid)) {
                    attack.due.get_or_insert(due);
                    self.received = self.received.saturating_add(attack.rows);
                }
            }
        }
    }

    /// The rows of an attack that get past those of ours which its sender hadn't seen.
    fn meet(&mut self, attack: &Attack) -> u32 {
        let mut rows = attack.rows.into();
        self.outgoing.retain_mut(|ours| {
            if ours.target == attack.sender && ours.number > attack.seen {
                cancel(&mut ours.rows, &mut rows);
            }
            ours.target != attack.sender || ours.number > attack.seen && ours.rows > 0
        });
        rows
    }

    /// Spends the attack of the game's `piece`th piece, and sends what is left of it.
    pub(super) fn fight(&mut self, mut rows: u32, piece: u32) {
        self.attack += rows;
        let is_opener = piece + u32::from(self.era == Era::First) <= self.rules.opener;
        let mut defence = if is_opener && self.waiting() >= self.sent { rows } else { 0 };
        while self.rules.blocking != Blocking::None
            && rows + defence > 0
            && let Some(first) = self.incoming.first_mut()
        {
            cancel(&mut first.rows, &mut rows);
            cancel(&mut first.rows, &mut defence);
            if first.rows == 0 {
                self.incoming.remove(0);
                if self.era == Era::CancelsMoveHoles {
                    self.end_attack();
                }
            }
        }
        self.sent += rows;
        for target in self.targets.iter().filter(|_| rows > 0 && self.rules.meets_midway) {
            self.attacks_sent += 1;
            self.outgoing.push(Outgoing { target, number: self.attacks_sent, rows });
        }
        self.outgoing.drain(..self.outgoing.len().saturating_sub(MAX_LISTED));
    }

    /// Takes the rows that rise at a lock, and returns their holes.
    pub(super) fn take_due(&mut self, frame: u32) -> Vec<u8> {
        if frame - std::mem::replace(&mut self.last_rise, frame) >= self.rules.moves_after {
            self.move_hole();
        }
        // A whole field of garbage ends the game, and one fact can't bring more.
        let most = (self.rules.rise.value.min(self.rules.highest_rise) as usize).min(ROWS);
        let mut holes = Vec::new();
        while holes.len() < most
            && let Some(index) =
                self.incoming.iter().position(|attack| attack.due.is_some_and(|due| due <= frame))
        {
            let hole = self.incoming[index].hole.unwrap_or_else(|| self.next_hole());
            holes.push(hole.min(self.width - 1));
            self.incoming[index].rows -= 1;
            if self.incoming[index].rows == 0 {
                self.incoming.remove(index);
                self.end_attack();
            }
        }
        holes
    }

    fn next_hole(&mut self) -> u8 {
        let has_just_moved = self.has_hole_moved && self.era == Era::CancelsMoveHoles;
        let kept = self.hole.filter(|_| self.random.fraction() >= self.rules.moves_within || has_just_moved);
        let hole = kept.unwrap_or_else(|| self.move_hole());
        self.has_hole_moved = false;
        hole
    }

    fn end_attack(&mut self) {
        if self.random.fraction() < self.rules.moves_between {
            self.move_hole();
        }
    }

    fn move_hole(&mut self) -> u8 {
        let edge = if self.rules.avoids_edges { (self.width + 2) / 5 } else { 0 };
        let avoided = self.hole.filter(|_| self.rules.never_repeats);
        let drawn =
            edge + self.random.below((self.width - 2 * edge - u8::from(avoided.is_some())).into()) as u8;
        self.has_hole_moved = true;
        *self.hole.insert(drawn + u8::from(avoided.is_some_and(|avoided| drawn >= avoided)))
    }
}

/// Takes the smaller from both.
fn cancel(one: &mut u32, other: &mut u32) {
    let rows = (*one).min(*other);
    (*one, *other) = (*one - rows, *other - rows);
}
