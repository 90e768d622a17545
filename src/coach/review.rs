//! A game judged piece by piece.

use super::history::{History, Reading};
use super::ideas::{Idea, Prospector};
use super::mistakes::{Mistake, charges, judge};
use super::pace::Pace;
use super::praise::{Praise, praise};
use super::style::Style;
use crate::bot::job::{Job, Progress};
use crate::engine::error::Error;
use crate::engine::ranking::Rank;
use crate::engine::rules::Rules;

/// The shares of the work that are taken to be done once the replay is played, and once its moves are judged.
const READ: f64 = 0.1;
const JUDGED: f64 = 0.6;

/// What a review has found. While it works, mistakes are added in the order played, and the ideas come last.
pub(crate) struct Findings {
    pub(super) history: History,
    pub(super) style: Style,
    /// How many moves have been judged, and how many of those took a search.
    pub(super) judged: usize,
    pub(super) searched: usize,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) ideas: Vec<Idea>,
    pub(super) praise: Vec<Praise>,
    pub(super) pace: Pace,
}

impl Findings {
    fn new(history: History, style: Option<Style>) -> Self {
        Self {
            style: style.unwrap_or_else(|| Style::of(&history)),
            judged: 0,
            searched: 0,
            mistakes: Vec::new(),
            ideas: Vec::new(),
            praise: praise(&history.turns),
            pace: Pace::of(&history),
            history,
        }
    }

    /// Judges the next move. `chosen` is the style that the player named.
    fn judge_next(&mut self, chosen: Option<Style>) {
        // Left to the game, the style of its hints can have changed on the way. An imported game had no hints.
        let Rules { rank, imported, .. } = self.history.game.rules;
        let hinted = match chosen {
            _ if imported => &[],
            None if rank != Some(Rank::Fastest) => Style::ALL,
            _ => &[self.style][..],
        };
        let turns = &self.history.turns[self.judged..];
        let charges = charges(turns, self.style);
        self.mistakes.extend(judge(self.judged, &turns[0], &charges, self.style, hinted));
        self.searched += usize::from(!charges.is_empty());
        self.judged += 1;
    }

    /// From 0 to 100: the pieces played, as a share of those and the cost of the mistakes.
    pub(super) fn accuracy(&self) -> usize {
        let pieces = self.history.turns.len().max(1);
        100 * pieces / (pieces + self.mistakes.iter().map(|mistake| mistake.cost as usize).sum::<usize>())
    }
}

pub(crate) struct Review {
    reading: Reading,
    /// The player's choice.
    style: Option<Style>,
    findings: Option<Findings>,
    prospector: Option<Prospector>,
}

impl Review {
    pub(crate) fn new(replay: &[u8], style: Option<Style>) -> Result<Self, Error> {
        Ok(Self { reading: Reading::new(replay)?, style, findings: None, prospector: None })
    }

    /// What it has found so far. There is nothing until the replay has been played.
    pub(super) fn so_far(&self) -> Option<&Findings> {
        self.findings.as_ref()
    }
}

impl Job for Review {
    type Answer = Findings;

    fn work(&mut self) -> Result<Progress<Findings>, Error> {
        let Some(findings) = &mut self.findings else {
            return Ok(Progress::Working(match self.reading.work()? {
                Progress::Working(share) => READ * share,
                Progress::Done(history) => {
                    self.findings = Some(Findings::new(history, self.style));
                    READ
                }
            }));
        };
        if findings.judged < findings.history.turns.len() {
            findings.judge_next(self.style);
            let share = findings.judged as f64 / findings.history.turns.len() as f64;
            return Ok(Progress::Working(READ + (JUDGED - READ) * share));
        }
        let Findings { history, style, mistakes, ideas, .. } = findings;
        let prospector = self.prospector.get_or_insert_with(|| Prospector::new(history, *style, mistakes));
        match prospector.work(history) {
            Progress::Working(share) => return Ok(Progress::Working(JUDGED + (1.0 - JUDGED) * share)),
            Progress::Done(found) => *ideas = found,
        }
        Ok(self.findings.take().map_or(Progress::Working(1.0), Progress::Done))
    }
}
