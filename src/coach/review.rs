//! A game judged piece by piece.

use super::highlights::{Idea, Praise, idea, praise};
use super::history::{History, Reading};
use super::mistakes::{Mistake, judge};
use super::pace::Pace;
use super::style::Style;
use crate::bot::job::{Job, Progress};
use crate::engine::error::Error;
use crate::engine::ranking::Rank;

/// The share of the work that playing the replay is taken to be.
const READING: f64 = 0.1;

pub(crate) struct Findings {
    pub(super) history: History,
    pub(super) style: Style,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) ideas: Vec<Idea>,
    pub(super) praise: Vec<Praise>,
    pub(super) pace: Pace,
}

impl Findings {
    fn new(history: History, style: Option<Style>) -> Self {
        Self {
            style: style.unwrap_or_else(|| Style::of(&history)),
            mistakes: Vec::new(),
            ideas: Vec::new(),
            praise: praise(&history.turns),
            pace: Pace::of(&history),
            history,
        }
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
    judged: usize,
}

impl Review {
    pub(crate) fn new(replay: &[u8], style: Option<Style>) -> Result<Self, Error> {
        Ok(Self { reading: Reading::new(replay)?, style, findings: None, judged: 0 })
    }
}

impl Job for Review {
    type Answer = Findings;

    fn work(&mut self) -> Result<Progress<Findings>, Error> {
        let index = self.judged;
        if let Some(findings) = self.findings.take_if(|findings| findings.history.turns.len() == index) {
            return Ok(Progress::Done(findings));
        }
        let Some(Findings { history, style, mistakes, ideas, .. }) = &mut self.findings else {
            return Ok(Progress::Working(match self.reading.work()? {
                Progress::Working(share) => READING * share,
                Progress::Done(history) => {
                    self.findings = Some(Findings::new(history, self.style));
                    READING
                }
            }));
        };
        // Left to the game, the style of its hints can have changed on the way.
        let may_change = self.style.is_none() && history.game.rules.rank != Some(Rank::Fastest);
        let others = Style::ALL.iter().filter(|&other| may_change && other != style);
        let styles: Vec<_> = [&*style].into_iter().chain(others).copied().collect();
        let turns = &history.turns[index..];
        match judge(index, turns, &styles) {
            Some(mistake) => mistakes.push(mistake),
            None => ideas.extend(idea(index, turns, *style, ideas)),
        }
        self.judged += 1;
        let share = self.judged as f64 / history.turns.len() as f64;
        Ok(Progress::Working(READING + (1.0 - READING) * share))
    }
}
