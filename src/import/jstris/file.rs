//! A replay's JSON, and whether we can follow the game that it describes.

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{MAX_JSON, Refusal};

/// Before this version, actions were a list and gravity was left to a timer.
const OLDEST: f64 = 3.0;
const NEWEST: f64 = 3.3;
/// The rows that one step of a soft drop falls, at each of its five speeds.
const SOFT_DROP_ROWS: [u8; 5] = [1, 1, 2, 3, 21];

/// What finishes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Race {
    /// Clearing this many lines.
    Sprint(u32),
    /// Clearing this many rows of garbage. The endless race has no count.
    Cheese(Option<u32>),
}

/// A replay that we can follow.
pub(super) struct File {
    pub(super) version: f64,
    pub(super) race: Race,
    pub(super) seed: String,
    pub(super) soft_drop_rows: u8,
    /// In ms since 1970.
    pub(super) date: Option<i64>,
    /// How long the game took, in ms.
    pub(super) duration: Option<i64>,
    /// Packed, as [`Actions`](super::actions::Actions) reads them.
    pub(super) actions: Vec<u8>,
}

#[derive(Deserialize)]
struct Envelope<Config> {
    c: Config,
    d: Option<String>,
}

/// This is read first, since another version's other fields may differ.
#[derive(Deserialize)]
struct Versioned {
    c: Version,
}

#[derive(Deserialize)]
struct Version {
    v: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Config {
    seed: String,
    soft_drop_id: usize,
    game_start: Option<i64>,
    game_end: Option<i64>,
    /// The mode is in the high 16 bits, and its length in the low.
    #[serde(rename = "m")]
    mode: u32,
    #[serde(rename = "r")]
    rule_set: Option<u32>,
    #[serde(rename = "bbs")]
    block_set: Option<u32>,
    #[serde(rename = "rnd")]
    randomizer: Option<u32>,
}

/// Whether some JSON, which may be cut short, is a replay's.
pub(super) fn is_replay(json: &str) -> bool {
    json.starts_with(r#"{"c":{"v":"#) || json.contains(r#""softDropId""#)
}

impl File {
    /// Words before and after the JSON are passed over.
    pub(super) fn parse(text: &str) -> Result<Self, Refusal> {
        let json = text.find('{').map(|at| &text[at..]).filter(|json| is_replay(json));
        let json = json.ok_or(Refusal::Unknown)?;
        if json.len() > MAX_JSON {
            return Err(Refusal::TooLong);
        }
        let version = leading::<Versioned>(json)?.c.v;
        if version > NEWEST {
            return Err(Refusal::Newer(version.to_string()));
        } else if version < OLDEST {
            return Err(Refusal::Older(version.to_string()));
        }
        let Envelope::<Config> { c: config, d: actions } = leading(json)?;
        let race = config.race()?;
        config.check_rules()?;
        let damaged = |part: &str| Refusal::Damaged(part.into());
        let actions = actions.and_then(|actions| BASE64_STANDARD.decode(actions).ok());
        Ok(Self {
            version,
            race,
            soft_drop_rows: *SOFT_DROP_ROWS.get(config.soft_drop_id).ok_or_else(|| damaged("softDropId"))?,
            date: config.game_start.filter(|&start| start > 0),
            duration: config.game_start.zip(config.game_end).map(|(start, end)| end.saturating_sub(start)),
            actions: actions.ok_or_else(|| damaged("the actions"))?,
            seed: config.seed,
        })
    }
}

/// The value that some text begins with.
fn leading<T: DeserializeOwned>(json: &str) -> Result<T, Refusal> {
    T::deserialize(&mut serde_json::Deserializer::from_str(json))
        .map_err(|error| if error.is_eof() { Refusal::CutShort } else { Refusal::Damaged(error.to_string()) })
}

impl Config {
    fn race(&self) -> Result<Race, Refusal> {
        let name = match (self.mode >> 16, self.mode & 0xffff) {
            (0 | 1, length @ 1..=4) => return Ok(Race::Sprint([40, 20, 100, 1000][length as usize - 1])),
            (3, length @ 1..=3) => return Ok(Race::Cheese(Some([10, 18, 100][length as usize - 1]))),
            (3, 100) => return Ok(Race::Cheese(None)),
            (2, _) => "Practice",
            (4, _) => "Survival",
            (5, _) => "Ultra",
            (6, _) => "Map",
            (7, _) => "20TSD",
            (8, _) => "PC Mode",
            (9, _) => "Usermode",
            (100, _) => "Live",
            _ => &self.mode.to_string(),
        };
        Err(Refusal::Unsupported(format!("mode: {name}")))
    }

    fn check_rules(&self) -> Result<(), Refusal> {
        let numbers = [self.rule_set, self.block_set, self.randomizer].map(Option::unwrap_or_default);
        Err(Refusal::Unsupported(match numbers {
            [0, 0, 0] => return Ok(()),
            [1, ..] => "rule set: Big mode".into(),
            [2, ..] => "rule set: Pentomino".into(),
            [3, ..] => "rule set: MPH".into(),
            [0, 0, randomizer] => format!("randomizer: {randomizer}"),
            [0, block_set, _] => format!("block set: {block_set}"),
            [rule_set, ..] => format!("rule set: {rule_set}"),
        }))
    }
}
