//! One game, or both sides of a match, on one clock.

use super::error::Error;
use super::game::{Game, Status, millis};
use super::input::Input;
use super::options::Options;
use super::source::Imported;

/// Whose game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The only side of a solo game.
    Player,
    /// The other side of a match.
    Opponent,
}

impl Side {
    pub(crate) fn other(self) -> Self {
        if self == Self::Player { Self::Opponent } else { Self::Player }
    }
}

/// Attacks follow from both sides' keys, so they are passed across here and never recorded.
#[derive(Clone)]
pub(crate) struct Contest {
    pub(crate) player: Game,
    pub(crate) opponent: Option<Game>,
}

impl Contest {
    pub(crate) fn new(options: Options) -> Result<Self, Error> {
        let player = Game::new(options)?;
        let opponent = player.options().has_two_sides().then(|| player.clone());
        let mut contest = Self { player, opponent };
        // Without a lock delay, the first piece can attack as it is dealt.
        contest.exchange();
        Ok(contest)
    }

    /// For a caller that wants only the outcome. Finding each piece's fewest keys is the dearest part of a lock.
    pub(crate) fn without_finesse(mut self) -> Self {
        for game in std::iter::once(&mut self.player).chain(&mut self.opponent) {
            game.counts_faults = false;
        }
        self
    }

    pub(crate) fn side(&self, side: Side) -> Option<&Game> {
        match side {
            Side::Player => Some(&self.player),
            Side::Opponent => self.opponent.as_ref(),
        }
    }

    pub(crate) fn side_mut(&mut self, side: Side) -> Option<&mut Game> {
        match side {
            Side::Player => Some(&mut self.player),
            Side::Opponent => self.opponent.as_mut(),
        }
    }

    /// The time to tick to for this same state.
    pub(crate) fn clock(&self) -> u32 {
        // One side of an imported match can outlast the other.
        self.opponent
            .iter()
            .filter(|game| game.rules.imported)
            .fold(self.player.clock_rounded_up(), |clock, game| clock.max(game.clock_rounded_up()))
    }

    /// The next millisecond at which either side does something by itself.
    pub(crate) fn next_due(&self) -> Option<u32> {
        match (self.player.next_due(), self.opponent.as_ref().and_then(Game::next_due)) {
            (Some(ours), Some(theirs)) => Some(ours.min(theirs)),
            (ours, theirs) => ours.or(theirs),
        }
    }

    pub(crate) fn tick(&mut self, time: i64) {
        // Stopping at each timer lets an attack land at its own millisecond, however time is sliced.
        while self.opponent.is_some()
            && let Some(due) = self.next_due().filter(|&due| due < millis(time))
        {
            self.advance(due.into());
        }
        self.advance(time);
    }

    fn advance(&mut self, time: i64) {
        self.player.tick(time);
        if let Some(opponent) = &mut self.opponent {
            opponent.tick(time);
            self.exchange();
        }
    }

    /// Returns whether the input had any effect.
    pub(crate) fn input(&mut self, side: Side, input: Input, time: i64) -> Result<bool, Error> {
        input.check()?;
        if self.opponent.is_some() && matches!(input, Input::Garbage(_)) {
            return Err(Error::invalid("garbage in a match comes from the other side only"));
        }
        if let Input::Place(placement) = input {
            let mut ahead = self.clone();
            ahead.tick(time);
            ahead.side(side).map_or(Ok(()), |game| game.admit(placement))?;
        }
        if let (Input::Imported(Imported(fact)), Some(game)) = (input, self.side(side)) {
            game.admit_fact(fact)?;
        }
        self.tick(time);
        let took = self.side_mut(side).is_some_and(|game| game.apply(input, time));
        self.exchange();
        Ok(took)
    }

    /// What happened while catching up is not news.
    pub(crate) fn forget_events(&mut self) {
        self.player.events.clear();
        if let Some(opponent) = &mut self.opponent {
            opponent.events.clear();
        }
    }

    fn exchange(&mut self) {
        let Self { player, opponent: Some(opponent) } = self else { return };
        // Each side of an imported match has its own garbage and its own end among its facts.
        if !player.rules.imported {
            deliver(player, opponent);
            deliver(opponent, player);
        }
    }
}

fn deliver(from: &mut Game, to: &mut Game) {
    to.receive(from.take_attack());
    if from.status() == Status::Over {
        to.end(Status::Won);
    }
}
