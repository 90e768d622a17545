//! A review in instalments, so that a screen can open before the last move is judged. A bulletin holds only what is
//! settled: the finished review has each of its marks, unchanged.

use serde::Serialize;

use super::moves::Turns;
use super::review::{self, Mistake, Praise};
use crate::bot::job::{Job, Progress};
use crate::coach::openers::Opener;
use crate::coach::review::{Findings, Review};
use crate::coach::setups::Setup;
use crate::coach::style::Style;
use crate::engine::error::Error;

/// A screen opens on the first mistake, so the first bulletin waits for one, but only while so many moves are searched.
const PATIENCE: usize = 8;

/// What a review has settled since its last bulletin.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
pub(crate) struct Bulletin {
    /// Only the first bulletin has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    outline: Option<Outline>,
    /// How many moves have been judged, from the start of the game.
    judged: usize,
    mistakes: Vec<Mistake>,
}

/// What is known of a game without a search.
#[derive(Serialize)]
#[cfg_attr(feature = "worker", derive(tsify::Tsify))]
struct Outline {
    game: Turns,
    style: Style,
    #[serde(skip_serializing_if = "Option::is_none")]
    opener: Option<Opener>,
    /// The praise for moves that can't turn out to have a mistake or an idea.
    praise: Vec<Praise>,
}

impl From<&Findings> for Outline {
    fn from(Findings { history, style, praise, .. }: &Findings) -> Self {
        let settled = praise.iter().filter(|each| Setup::of(&history.turns[each.index..]) == Setup::Sure);
        let praise = settled.map(Praise::from).collect();
        Self { game: history.into(), style: *style, opener: history.opener, praise }
    }
}

/// A review that gives bulletins as it works.
pub(crate) struct Reporter {
    review: Review,
    /// How many moves had been judged at the last bulletin.
    told: Option<usize>,
}

impl Reporter {
    pub(crate) fn new(review: Review) -> Self {
        Self { review, told: None }
    }

    /// Whether the first bulletin is ready, and not yet taken. That is so at some point before any review ends.
    pub(crate) fn is_ready_to_open(&self) -> bool {
        self.told.is_none()
            && self.review.so_far().is_some_and(|Findings { history, judged, searched, mistakes, .. }| {
                !mistakes.is_empty() || *searched >= PATIENCE || *judged == history.turns.len()
            })
    }

    pub(crate) fn bulletin(&mut self) -> Option<Bulletin> {
        let findings @ Findings { history, judged, mistakes, .. } = self.review.so_far()?;
        if !self.is_ready_to_open() && self.told? == *judged {
            return None;
        }
        let told = self.told.replace(*judged);
        let new = mistakes.iter().filter(|mistake| mistake.index >= told.unwrap_or(0));
        Some(Bulletin {
            outline: told.is_none().then(|| findings.into()),
            judged: *judged,
            mistakes: new.map(|mistake| Mistake::of(history, mistake)).collect(),
        })
    }
}

impl Job for Reporter {
    type Answer = review::Review;

    fn work(&mut self) -> Result<Progress<Self::Answer>, Error> {
        Ok(self.review.work()?.map(|findings| (&findings).into()))
    }
}
