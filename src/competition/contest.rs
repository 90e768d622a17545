//! What a contest can be, and its boards. It has one, or one for each week, or one for each task of homework.

use super::api::{ContestPlan, ContestState, HomeworkTask, Problem, Rejection};
use super::board::Board;
use super::{MINUTE, Timestamp, WEEK};
use crate::data::options::ResolvedOptions;
use crate::engine::error::{Error, within};
use crate::engine::game::Game;
use crate::engine::options::Options;
use crate::engine::ranking::Rank;
use crate::progress::puzzles::format::Puzzle;
use crate::replay::name::clean_line;

const LONGEST_TITLE: usize = 60;
const MOST_TASKS: u32 = 40;
const MOST_TRIES: u32 = 100;
const LONGEST_TASK_ID: usize = 24;
/// A contest lasts no longer than this, and ends no further ahead than twice this.
const LONGEST: Timestamp = 53 * WEEK;
/// The time for a pause and a bad line, after the end.
const GRACE: Timestamp = MINUTE;

/// A contest's name as others will see it.
///
/// # Errors
/// Nothing of it can be seen.
pub fn tidy_title(typed: &str) -> Result<String, Problem> {
    Some(clean_line(typed, LONGEST_TITLE))
        .filter(|title| !title.is_empty())
        .ok_or_else(|| Rejection::BadName.because("the contest's name is empty"))
}

fn invalid(error: Error) -> Problem {
    Rejection::Invalid.because(error)
}

fn require(holds: bool, message: &str) -> Result<(), Error> {
    if holds { Ok(()) } else { Err(Error::invalid(message)) }
}

impl HomeworkTask {
    fn options(&self) -> Result<Options, Error> {
        let is_plain = self.id.bytes().all(|sign| sign.is_ascii_alphanumeric());
        require(is_plain && (1..=LONGEST_TASK_ID).contains(&self.id.len()), "a task's id must be one word")?;
        Ok(Puzzle::read(&self.puzzle)?.options.with_seed(0).resolve()?.options)
    }
}

impl ContestPlan {
    /// The plan as it is stored: checked, with a start, and with its options in their one form.
    ///
    /// # Errors
    /// No such contest can be held.
    pub fn checked(self, now: Timestamp) -> Result<Self, Problem> {
        let plan = Self { name: tidy_title(&self.name)?, starts: self.starts.or(Some(now)), ..self };
        let options = plan.check_play().and_then(|options| {
            require(plan.ends > now, "ends must be in the future")?;
            plan.check_times(now).map(|()| options)
        });
        let options = options.map_err(invalid)?.map(|options| ResolvedOptions::from(&options));
        let options = options.map(|options| options.without_preferences().without_seed());
        Ok(Self { same_pieces: plan.same_pieces || options.is_none(), options, ..plan })
    }

    /// The plan with another end. One that has passed ends it now.
    ///
    /// # Errors
    /// It can't end then.
    pub fn ending(self, ends: Timestamp, now: Timestamp) -> Result<Self, Problem> {
        let plan = Self { ends: ends.max(now.min(self.ends)), ..self };
        plan.check_times(now).map_err(invalid).map(|()| plan)
    }

    fn check_play(&self) -> Result<Option<Options>, Error> {
        within("tries", self.tries, 0, MOST_TRIES)?;
        let Some(written) = &self.options else {
            within("tasks", self.tasks.len() as u32, 1, MOST_TASKS)?;
            require(!self.weekly, "weekly is not an option of homework")?;
            return self.tasks.iter().try_for_each(|task| task.options().map(drop)).map(|()| None);
        };
        require(self.tasks.is_empty(), "tasks can't be given with options")?;
        let mut options = written.clone().with_seed(0);
        options.rules = options.custom_rules();
        let game = Game::new(options)?;
        let (options, is_solo) = (game.options(), game.rules.rank != Some(Rank::Wins));
        require(
            game.can_be_best() && is_solo && !options.mode.is_dated() && options.carry.is_none(),
            "options must be of a game for one player, from an empty field, with a time or a score",
        )?;
        Ok(Some(options.clone()))
    }

    fn check_times(&self, now: Timestamp) -> Result<(), Error> {
        require(self.ends > self.start(), "ends must be after starts")?;
        require(self.ends <= now + 2 * LONGEST, "ends must be within two years")?;
        let is_brief = self.ends.saturating_sub(self.start()) <= LONGEST;
        require(is_brief, "ends must be within 53 weeks of starts")
    }

    fn start(&self) -> Timestamp {
        self.starts.unwrap_or(0)
    }

    pub fn is_homework(&self) -> bool {
        self.options.is_none()
    }

    /// How many boards it has in the end. The last week may be short.
    pub fn parts(&self) -> u32 {
        let weeks = || ((self.ends - self.start() - 1) / WEEK + 1) as u32;
        if self.weekly { weeks() } else { self.tasks.len().max(1) as u32 }
    }

    /// How many of its boards can be seen by now.
    pub fn parts_so_far(&self, now: Timestamp) -> u32 {
        let week = ((now - self.start()) / WEEK + 1).clamp(1, self.parts().into()) as u32;
        if self.weekly { week } else { self.parts() }
    }

    fn times_of(&self, part: u32) -> std::ops::Range<Timestamp> {
        let start = self.start() + if self.weekly { Timestamp::from(part - 1) * WEEK } else { 0 };
        start..if self.weekly && part < self.parts() { start + WEEK } else { self.ends }
    }

    /// Whether a board's replays are kept from the other players. Where all have the same pieces, a replay gives the
    /// answer away until the board closes.
    pub fn is_sealed(&self, part: u32, now: Timestamp) -> bool {
        self.same_pieces && now < self.times_of(part).end
    }

    /// With the time until it opens, or its week or the whole of it ends.
    pub fn state(&self, now: Timestamp) -> (ContestState, Option<Timestamp>) {
        if now < self.start() {
            (ContestState::Upcoming, Some(self.start() - now))
        } else if now < self.ends {
            (ContestState::Open, Some(self.times_of(self.parts_so_far(now)).end - now))
        } else {
            (ContestState::Over, None)
        }
    }

    /// The full name of a board of the contest with that id.
    pub fn board_name(id: &str, part: u32) -> String {
        format!("contest:{id}:{part}")
    }

    /// # Errors
    /// It has no such part.
    pub fn board(&self, id: &str, part: Option<u32>, now: Timestamp) -> Result<Board, Problem> {
        let part = part.unwrap_or(if self.weekly { self.parts_so_far(now) } else { 1 });
        if !(1..=self.parts()).contains(&part) {
            return Err(Rejection::NotFound.because("the contest has no such week or task"));
        }
        let options = match &self.options {
            Some(written) => written.clone().with_seed(0).resolve().map(|setup| setup.options),
            None => self.tasks[part as usize - 1].options(),
        };
        Ok(Board {
            name: Self::board_name(id, part),
            contest: Some((id.into(), part)),
            has_same_pieces: self.same_pieces,
            tries: self.tries,
            options: options.map_err(invalid)?,
            open: self.times_of(part),
            grace: GRACE,
        })
    }
}
