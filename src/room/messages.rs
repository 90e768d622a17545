//! What a page and a room say to each other in text, as JSON. The largest message has a file of its own, `lobby`.
//! Reports and steps go as bytes, and are in `wire`.

use serde::{Deserialize, Serialize};

use super::lobby::Lobby;
use super::terms::Terms;
use crate::engine::kicks::Rotation;
use crate::engine::mode::Mode;
use crate::engine::named;
use crate::engine::rules::{LATEST_VERSION, Overrides};
use crate::replay::referee::Entrant;

/// This rises with any change to the messages, or to how a round is refereed.
const PROTOCOL: u32 = 4;

/// A page and a server whose versions differ refuse each other.
pub fn version() -> String {
    format!("{PROTOCOL}.{LATEST_VERSION}")
}

/// No two members of a room ever have the same one.
#[cfg_attr(feature = "page", tsify::declare)]
pub(crate) type MemberId = u32;

named! {
    /// Why a request is turned down, or a connection is closed. The page has words for each.
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub enum Refusal {
        Version = "version",
        Origin = "origin",
        NoRoom = "noRoom",
        NoCode = "noCode",
        /// The room is on another process, whose address has just been given.
        Elsewhere = "elsewhere",
        /// The server can't tell where the room is just now, and another try may do better.
        Unavailable = "unavailable",
        ServerFull = "serverFull",
        TooManyRooms = "tooManyRooms",
        TooManyPeople = "tooManyPeople",
        TooManyTries = "tooManyTries",
        RoomFull = "roomFull",
        RoomLocked = "roomLocked",
        Removed = "removed",
        Idle = "idle",
        Shutdown = "shutdown",
        /// Another connection has taken this member's place.
        Moved = "moved",
        /// The connection has sent too much, or what can't be read.
        Broken = "broken",
        Invalid = "invalid",
        NotHost = "notHost",
        NoSeat = "noSeat",
        Benched = "benched",
        RoundOn = "roundOn",
        MidSet = "midSet",
        OneSide = "oneSide",
        NoBots = "noBots",
        BotRules = "botRules",
    }
}

/// A connection's first message.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hello {
    /// The page's [`version`]. It is compared first, since the rest may differ between versions.
    pub version: String,
    /// A room's id, or its short code. Without one, a room is made.
    #[serde(default)]
    pub room: Option<String>,
    pub(crate) name: String,
    /// Whoever has this is the member that first came with it.
    pub(crate) secret: String,
    /// The secrets of the browser's other tabs. One whose member is away is taken up in place of `secret`.
    pub(crate) spares: Vec<String>,
    /// A random number for one load of the page, and its count of tries. They tell a late try from a newer one.
    pub(crate) tab: u32,
    pub(crate) attempt: u32,
    /// It only shows the room, and never plays or becomes the host.
    pub(crate) is_stream: bool,
    /// The room that it makes is an arena.
    #[serde(default)]
    pub(crate) is_arena: bool,
}

impl Hello {
    /// # Errors
    /// It is from a page of another version, or is no hello.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let given: serde_json::Value = text.parse().map_err(|_| Refusal::Broken)?;
        if given["version"] != version() {
            return Err(Refusal::Version);
        }
        Self::deserialize(given).map_err(|_| Refusal::Broken)
    }
}

/// The terms that are to change.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct TermsChange {
    pub(crate) mode: Option<Mode>,
    pub(crate) rules: Option<Overrides>,
    pub(crate) rotation: Option<Rotation>,
    pub(crate) first_to: Option<u32>,
}

/// What is to change about a member. Only the host can name another, or set a handicap.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(default)]
pub(crate) struct MemberChange {
    pub(crate) id: Option<MemberId>,
    pub(crate) seated: Option<bool>,
    pub(crate) team: Option<u32>,
    pub(crate) handicap: Option<u32>,
}

/// Nothing in a message says who sent it. That is known from its connection.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(tag = "type", content = "content", rename_all = "camelCase")]
pub(crate) enum ClientMessage {
    Ping,
    Leave,
    Name(String),
    Ready(bool),
    Member(MemberChange),
    GiveUp,
    /// In an arena, the player isn't to be paired, or is to be paired again.
    Break(bool),
    /// Sets an arena's length.
    Minutes(u32),
    Terms(TermsChange),
    Start,
    /// Ends a round in which only bots are left. In an arena it ends the pairing, or after that the last duels.
    End,
    /// Adds a bot of this strength.
    Bot(u32),
    Lock(bool),
    Remove(MemberId),
    /// Lets everyone who has been removed come back.
    Pardon,
    /// Makes a new short code, or withdraws the one that there is.
    Code(bool),
}

impl ClientMessage {
    /// Whether only the host may send it.
    pub(crate) fn is_order(&self) -> bool {
        !matches!(
            self,
            Self::Ping
                | Self::Leave
                | Self::Name(_)
                | Self::Ready(_)
                | Self::Member(_)
                | Self::GiveUp
                | Self::Break(_)
        )
    }
}

/// What a round starts from. Its steps follow as bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct RoundStart {
    pub(crate) id: u32,
    pub(crate) terms: Terms,
    pub(crate) seed: u32,
    pub(crate) entrants: Vec<Entrant>,
    /// Each seat's member.
    pub(crate) members: Vec<MemberId>,
}

/// A team, or a player who has none, in a set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SetSide {
    /// Its seats in this round.
    pub(crate) seats: Vec<usize>,
    pub(crate) wins: u32,
    /// The most that any other side has.
    pub(crate) rival_wins: u32,
}

/// What the room knows of a round that its referee doesn't.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RoundProgress {
    /// The round's time at which it will be ended.
    pub(crate) deadline: u32,
    /// The set's score. It counts this round once that is over.
    pub(crate) sides: Vec<SetSide>,
    pub(crate) is_set_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(tag = "type", content = "content", rename_all = "camelCase")]
pub enum ServerMessage {
    /// The connection is in the room with this id, as the member with this secret.
    Welcome {
        room: String,
        member: MemberId,
        secret: String,
    },
    /// The room is on the process with this address. It comes first, if the server has several.
    Address(String),
    Lobby(Box<Lobby>),
    Round(RoundStart),
    Progress(RoundProgress),
    /// A request has been turned down, and has changed nothing.
    Refused {
        code: Refusal,
        message: String,
    },
    /// This is the connection's last message.
    Closed(Refusal),
    Pong,
}

impl ServerMessage {
    pub fn to_json(&self) -> String {
        crate::data::to_json(self)
    }
}
