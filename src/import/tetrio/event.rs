//! What a game's stream holds, in one form for every version.

use serde::Deserialize;

use super::json::{Json, Table};

#[derive(Deserialize)]
#[serde(from = "Written")]
pub(super) struct Event {
    /// Sixtieths of a second.
    pub(super) frame: u32,
    pub(super) what: What,
}

pub(super) enum What {
    Key(Stroke),
    Message(Box<Message>),
    Full(Box<Snapshot>),
    End(Box<Snapshot>),
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) key: Key,
    pub(super) is_down: bool,
    /// How far into its frame it came, from 0 to 1.
    pub(super) subframe: f64,
    /// It was already down when the game began.
    pub(super) is_hoisted: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Key {
    MoveLeft,
    MoveRight,
    SoftDrop,
    HardDrop,
    #[serde(rename = "rotateCW")]
    Clockwise,
    #[serde(rename = "rotateCCW")]
    Counter,
    #[serde(rename = "rotate180")]
    Half,
    Hold,
    Undo,
    #[serde(other)]
    Other,
}

/// Something from the server.
pub(super) struct Message {
    /// A message that is sent twice has the same id.
    pub(super) id: Option<u32>,
    pub(super) news: News,
}

pub(super) enum News {
    /// Attacks go to these players from now on.
    Targets(Vec<String>),
    /// Garbage shows on the meter, and can be cancelled.
    Attack(Attack),
    /// The garbage with this `cid` sets off.
    Confirmation(u32),
}

pub(super) struct Attack {
    pub(super) sender: String,
    pub(super) rows: u8,
    /// What its confirmation will call it. Without one, it needs none.
    pub(super) cid: Option<u32>,
    /// The number of the last of our attacks that the sender had seen.
    pub(super) seen: u32,
    /// Later versions leave this to the receiver.
    pub(super) hole: Option<u8>,
}

/// The state of a game, or as much of it as the file keeps.
#[derive(Default, Deserialize)]
#[serde(from = "Data")]
pub(super) struct Snapshot {
    pub(super) options: Option<Table>,
    pub(super) stats: Option<Table>,
    pub(super) position: Option<Position>,
    /// Why the game ended.
    pub(super) reason: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Position {
    /// From the top. A cell is null, a piece's letter, or `gb`.
    pub(super) board: Option<Vec<Vec<Letter>>>,
    pub(super) bag: Vec<Letter>,
    pub(super) hold: Json<Table>,
}

/// The first letter of a name, in upper case.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(from = "Json")]
pub(super) struct Letter(pub(super) Option<u8>);

impl From<Json> for Letter {
    fn from(name: Json) -> Self {
        Self::of(name.text())
    }
}

impl Letter {
    pub(super) fn of(name: Option<&str>) -> Self {
        Self(name.and_then(|name| name.bytes().next()).map(|letter| letter.to_ascii_uppercase()))
    }
}

#[derive(Deserialize)]
struct Written {
    frame: u32,
    #[serde(rename = "type")]
    kind: Kind,
    #[serde(default)]
    data: Nested,
}

type Nested = Json<Box<Data>, Vec<Json>>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Keydown,
    Keyup,
    Full,
    End,
    Ige,
    #[serde(alias = "target")]
    Targets,
    Interaction,
    InteractionConfirm,
    Garbage,
    #[default]
    #[serde(other)]
    Other,
}

/// Whatever can be under a `data`, at any depth.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    key: Option<Key>,
    subframe: f64,
    hoisted: bool,
    #[serde(rename = "type")]
    kind: Kind,
    data: Nested,
    id: Json,
    targets: Vec<Json>,
    gameid: Json,
    sender_id: Json,
    cid: Json,
    ackiid: Json,
    amt: Json,
    column: Json,
    export: Option<Box<Data>>,
    options: Option<Table>,
    stats: Option<Table>,
    game: Option<Position>,
    reason: Json,
    gameoverreason: Json,
}

impl From<Written> for Event {
    fn from(Written { frame, kind, data }: Written) -> Self {
        let data = data.into_object().unwrap_or_default();
        let what = match (kind, data.key) {
            (Kind::Keydown | Kind::Keyup, Some(key)) => What::Key(Stroke {
                key,
                is_down: kind == Kind::Keydown,
                subframe: data.subframe.clamp(0.0, 1.0),
                is_hoisted: data.hoisted,
            }),
            (Kind::Full, _) => What::Full(Box::new((*data).into())),
            (Kind::End, _) => What::End(Box::new((*data).into())),
            (Kind::Ige | Kind::Targets, _) => data
                .news()
                .map_or(What::Other, |news| What::Message(Box::new(Message { id: count(&data.id), news }))),
            _ => What::Other,
        };
        Self { frame, what }
    }
}

impl From<Data> for Snapshot {
    fn from(data: Data) -> Self {
        let reason = data.reason.text().or(data.gameoverreason.text()).map(String::from);
        let Data { options, stats, game, .. } = if let Some(export) = data.export { *export } else { data };
        Self { options, stats, position: game, reason }
    }
}

impl Data {
    fn news(&self) -> Option<News> {
        let targets = |ids: &[Json]| Some(News::Targets(ids.iter().filter_map(player).collect()));
        match (self.kind, &self.data) {
            (Kind::Ige, Json::Object(inner)) => inner.news(),
            (Kind::Targets, Json::Array(ids)) => targets(ids),
            (Kind::Targets, Json::Object(inner)) => targets(&inner.targets),
            (Kind::Targets, _) => targets(&self.targets),
            (_, Json::Object(garbage)) if garbage.kind == Kind::Garbage => {
                let cid = count(&self.cid).or(count(&garbage.cid));
                if self.kind == Kind::InteractionConfirm {
                    return cid.map(News::Confirmation);
                }
                let sender = [&garbage.gameid, &self.gameid, &self.sender_id].into_iter().find_map(player);
                Some(News::Attack(Attack {
                    sender: sender.unwrap_or_default(),
                    rows: garbage.amt.number()? as u8,
                    cid,
                    seen: count(&garbage.ackiid).unwrap_or(0),
                    hole: garbage.column.number().map(|column| column as u8),
                }))
            }
            _ => None,
        }
    }
}

fn count(value: &Json) -> Option<u32> {
    value.number().map(|number| number as u32)
}

/// A number, or an account's 24 letters and then a suffix that isn't always there.
fn player(id: &Json) -> Option<String> {
    id.text().map(|id| id.chars().take(24).collect()).or_else(|| Some(count(id)?.to_string()))
}
