//! Which games compete with each other, and by what.

use super::game::Game;
use super::mode::{Lines, Mode};
use super::options::Options;
use super::rules::Overrides;
use super::rules::table::Rule;

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    Score,
    /// The time to reach the goal.
    Fastest,
    /// The time survived.
    Longest,
    Wins,
}

impl Rank {
    /// Whether a game counts only if it was won.
    pub(crate) fn needs_win(self) -> bool {
        matches!(self, Self::Fastest | Self::Wins)
    }

    /// The figure that two games are compared by, and whether less of it is better.
    pub(crate) fn figure(self) -> (&'static str, bool) {
        match self {
            Self::Score => ("score", false),
            Self::Longest => ("time", false),
            Self::Fastest | Self::Wins => ("time", true),
        }
    }
}

impl Options {
    /// The overrides that make another game of it. Versions of the rules compete together.
    pub(crate) fn custom_rules(&self) -> Overrides {
        Overrides { version: None, ..self.rules }
    }

    /// Names the games that this one competes with, as `sprint:40` or `marathon:1:endless:width=4`.
    /// Records store it. The options must be canonical.
    pub(crate) fn variant(&self) -> String {
        let mode = self.mode;
        let choices = [
            mode.is_dated().then(|| self.seed.to_string()),
            mode.start_levels().map(|_| self.level.to_string()),
            self.lines.map(|lines| lines.to_string()),
            mode.opponents().map(|_| self.opponent.map(|strength| strength.to_string()).unwrap_or_default()),
        ];
        let rules =
            self.custom_rules().values().map(|(rule, value)| format!("{}={}", rule.name, rule.show(value)));
        let parts = choices.into_iter().flatten().chain(rules);
        parts.fold(mode.name().into(), |variant, part| format!("{variant}:{part}"))
    }

    /// The reverse of [`variant`](Self::variant).
    pub(crate) fn of_variant(variant: &str) -> Option<Self> {
        let mut parts = variant.split(':');
        let mode = Mode::from_name(parts.next()?)?;
        let mut options = Self::new(mode, 0);
        if mode.is_dated() {
            options.seed = parts.next()?.parse().ok()?;
        }
        if mode.start_levels().is_some() {
            options.level = parts.next()?.parse().ok()?;
        }
        if !mode.lengths().is_empty() {
            options.lines = Some(parts.next()?.parse().map_or(Lines::Endless, Lines::Count));
        }
        if mode.opponents().is_some() {
            options.opponent = parts.next()?.parse().ok();
        }
        for part in parts {
            let (name, text) = part.split_once('=')?;
            let rule = Rule::named(name)?;
            options.rules.set(rule, rule.parse(text));
        }
        Some(options)
    }
}

fn is_date(seed: u32) -> bool {
    let (year, month, day) = (seed / 10_000, seed / 100 % 100, seed % 100);
    (2000..10_000).contains(&year) && (1..=12).contains(&month) && (1..=31).contains(&day)
}

impl Game {
    /// Whether the options and inputs make an ordinary game of a mode that has a ranking: its own rules, no
    /// chosen queue, board or hold, no carried totals, and no hint or undo. A versus game needs its opponent
    /// in the replay, and a daily a date for its seed. Nothing here can tell who chose the seed.
    pub fn is_ranked(&self) -> bool {
        let options = self.options();
        self.can_be_best()
            && options.carry.is_none()
            && options.custom_rules() == Overrides::default()
            && (!options.mode.is_dated() || is_date(options.seed))
    }

    /// Whether it competes with the player's other games of its [variant](Options::variant). One that was
    /// rolled over starts from a position, and still does.
    pub(crate) fn can_be_best(&self) -> bool {
        let options = self.options();
        let from_position = !options.queue.is_empty() || !options.board.is_empty() || options.hold.is_some();
        self.rules.rank.is_some()
            && !self.effort.assisted
            && (!from_position || options.carry.is_some())
            && self.rules.versus == options.opponent.is_some()
    }
}
