//! The two envelopes. Up to version 18 the games are under `data`, and from 19 under `replay`.

use serde::Deserialize;

use super::Refusal;
use super::event::{Event, Snapshot, What};
use super::json::{Json, Table};
use crate::engine::day::Day;

/// The latest `version` of the envelope, which counts apart from the games' own.
const ENVELOPE: f64 = 1.0;

/// An empty object takes two letters to write and hundreds of bytes to hold. A real file has this many in 20 MB.
const MAX_CONTAINERS: usize = 600_000;
const MAX_VALUES: usize = 3_000_000;

/// A damaged text with any of these in it was TETR.IO's.
const MARKS: [&str; 7] = [
    "\"gamemode\"",
    "\"gametype\"",
    "\"endcontext\"",
    "\"ismulti\"",
    "\"subframe\"",
    "\"_id\"",
    "\"rounds\"",
];

/// Every level of either envelope. They share most of their names, so one reader serves them all and the module stays
/// small.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Node {
    /// The site's API wraps a file in this, or in `data`.
    game: Option<Box<Node>>,
    version: Json,
    ts: Json,
    gamemode: Json,
    /// A solo game, or the rounds of a match.
    data: Json<Box<Node>, Vec<Node>>,
    replay: Option<Box<Node>>,
    rounds: Vec<Vec<Node>>,
    /// The games of an older round, and who played each.
    replays: Vec<Node>,
    board: Vec<Node>,
    users: Vec<Node>,
    user: Option<Box<Node>>,
    username: Json,
    /// An older solo game's figures.
    endcontext: Json<Table>,
    options: Option<Table>,
    pub(super) results: Option<Snapshot>,
    pub(super) frames: f64,
    pub(super) events: Vec<Event>,
}

/// One player's game in one round.
pub(super) struct Seat {
    pub(super) round: u32,
    /// How many played in the round.
    pub(super) players: usize,
    pub(super) name: String,
    pub(super) options: Table,
    /// The node that has the events.
    pub(super) stream: Node,
    /// The figures that the envelope repeats.
    pub(super) summary: Option<Table>,
}

/// The file's date, and its games by round and then by player.
pub(super) fn read(text: &str) -> Result<(Option<i64>, Vec<Seat>), Refusal> {
    let text = text.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    if !text.starts_with('{') {
        return Err(if is_link(text) { Refusal::Link("TETR.IO") } else { Refusal::Unknown });
    }
    let count = |sign| text.bytes().filter(|&byte| byte == sign).count();
    if count(b'{') + count(b'[') > MAX_CONTAINERS || count(b',') > MAX_VALUES {
        return Err(diagnose(text, Refusal::TooLong));
    }
    let mut file = serde_json::from_str::<Node>(text)
        .map_err(|error| match error.is_eof() {
            true => diagnose(text, Refusal::CutShort),
            false => diagnose(text, Refusal::Damaged(format!("{:.120}", error.to_string()))),
        })?
        .unwrapped();
    if file.version.number() > Some(ENVELOPE) {
        return Err(diagnose(text, Refusal::Newer(file.version.to_string())));
    }
    if let Some(mode @ ("zenith" | "zenithex" | "zen")) = file.gamemode.text() {
        let name = if mode == "zen" { "zen" } else { "quick play" };
        return Err(Refusal::Unsupported(format!("gamemode \"{mode}\" ({name})")));
    }
    let date = file.ts.text().and_then(millis);
    let mut seats = Vec::new();
    for (round, games) in (1..).zip(file.take_rounds()) {
        let players = games.len();
        for (name, mut stream) in games {
            // A player who had left is listed, with nothing played.
            let Some(options) = stream.take_options() else {
                if stream.events.iter().any(|event| matches!(event.what, What::Key(_))) {
                    return Err(Refusal::Damaged("a game has no options".into()));
                }
                continue;
            };
            let name = options.text("username").map(String::from).or(name).unwrap_or_default();
            let summary = std::mem::take(&mut file.endcontext).into_object();
            seats.push(Seat { round, players, name, options, stream, summary });
        }
    }
    if seats.is_empty() {
        return Err(diagnose(text, Refusal::Damaged("it has no games".into())));
    }
    Ok((date, seats))
}

impl Node {
    fn unwrapped(self) -> Self {
        match (self.game, self.data) {
            (Some(file), _) => file.unwrapped(),
            (_, Json::Object(file)) if file.events.is_empty() => file.unwrapped(),
            (game, data) => Self { game, data, ..self },
        }
    }

    fn name(&self) -> Option<String> {
        self.username.text().map(String::from).or_else(|| self.user.as_deref().or(self.users.first())?.name())
    }

    /// Each game with the name that the envelope has for its player.
    fn take_rounds(&mut self) -> Vec<Vec<(Option<String>, Self)>> {
        let newer = |player: Self| Some((player.name(), *player.replay?));
        let older = |round: Self| {
            let names = round.board.iter().map(Self::name).chain(std::iter::repeat(None));
            names.zip(round.replays).collect()
        };
        match (self.replay.take(), std::mem::take(&mut self.data)) {
            (Some(game), _) | (_, Json::Object(game)) if game.rounds.is_empty() => {
                vec![vec![(self.name(), *game)]]
            }
            (Some(all), _) => {
                all.rounds.into_iter().map(|round| round.into_iter().filter_map(newer).collect()).collect()
            }
            (_, Json::Array(rounds)) => rounds.into_iter().map(older).collect(),
            _ => Vec::new(),
        }
    }

    /// An older game has its options in each snapshot.
    fn take_options(&mut self) -> Option<Table> {
        self.options.take().or_else(|| {
            self.events.iter_mut().find_map(|event| match &mut event.what {
                What::Full(snapshot) | What::End(snapshot) => snapshot.options.take(),
                _ => None,
            })
        })
    }

    pub(super) fn last_frame(&self) -> u32 {
        self.events.iter().map(|event| event.frame).max().unwrap_or(0)
    }
}

/// Why JSON that gave no games is refused: for this fault, unless it is of a later envelope or isn't TETR.IO's at all.
fn diagnose(text: &str, fault: Refusal) -> Refusal {
    #[derive(Deserialize)]
    struct Versioned {
        version: f64,
    }
    if !MARKS.iter().any(|mark| text.contains(mark)) {
        return Refusal::Unknown;
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version > ENVELOPE => {
            Refusal::Newer(<Json>::Number(version).to_string())
        }
        _ => fault,
    }
}

/// A replay's address, or its id alone as the game shows it.
fn is_link(text: &str) -> bool {
    let text = text.chars().take(500).collect::<String>().to_ascii_lowercase();
    let is_id =
        |id: &str| id.bytes().all(|letter| letter.is_ascii_alphanumeric() || b"-_@".contains(&letter));
    text.contains("tetr.io/")
        || text.trim_start_matches('#').strip_prefix("r:").is_some_and(is_id)
        || matches!(text.len(), 12 | 24) && text.bytes().all(|letter| letter.is_ascii_hexdigit())
}

/// Reads a time in UTC, as `2025-05-06T19:00:00.000Z`.
fn millis(time: &str) -> Option<i64> {
    let (day, clock) = time.strip_suffix('Z')?.split_once('T')?;
    let mut parts = clock.split([':', '.']).map(|part| part.parse::<u16>().ok());
    let mut millis = Day::read(day)?.number();
    for unit in [24, 60, 60, 1000] {
        millis = millis * unit + i64::from(parts.next().unwrap_or(Some(0))?);
    }
    Some(millis)
}
