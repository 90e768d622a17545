//! What a page is told of its room between rounds: who is there, and how a rated match or an arena stands.

use serde::Serialize;

use super::messages::MemberId;
use super::terms::Terms;
use crate::replay::referee::Entrant;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Member {
    pub(crate) id: MemberId,
    #[serde(flatten)]
    pub(crate) entrant: Entrant,
    /// One who isn't seated watches.
    pub(crate) seated: bool,
    /// The host has taken their seat, and only the host can give it back.
    pub(crate) benched: bool,
    pub(crate) ready: bool,
    /// Their connection has dropped.
    pub(crate) away: bool,
    pub(crate) is_stream: bool,
    /// The rounds that they have won under these terms.
    pub(crate) wins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct ShortCode {
    pub(crate) text: String,
    /// How long it works for, from when it was made.
    pub(crate) seconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum MatchState {
    /// A player has yet to come.
    Waiting,
    Playing,
    Decided,
    /// It is over, and changes no rating.
    Void,
}

/// How a rated match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Rated {
    pub(crate) state: MatchState,
    /// A decided match that has none is a draw.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) winner: Option<MemberId>,
    /// The loser left, whatever the score was.
    pub(crate) was_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum ArenaPhase {
    Gathering,
    Running,
    /// Time is up, and the last duels are still on.
    Finishing,
    Over,
}

/// What a player of an arena is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum PlayerState {
    #[default]
    Free,
    Playing,
    Break,
    /// Their connection has dropped.
    Away,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum DuelResult {
    Won,
    Lost,
    Tied,
}

/// One player in an arena's standings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub(crate) struct ArenaRow {
    pub(crate) id: MemberId,
    /// The name and the number are their member's, and stay when that has left.
    pub(crate) name: String,
    pub(crate) number: u32,
    /// From 1. Equals share a place.
    pub(crate) place: usize,
    pub(crate) wins: u32,
    pub(crate) losses: u32,
    pub(crate) state: PlayerState,
    /// Their opponent in the duel that is on, or else in the last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rival: Option<MemberId>,
    /// How that duel ended for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) result: Option<DuelResult>,
}

/// How an arena stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ArenaView {
    pub(crate) phase: ArenaPhase,
    pub(crate) minutes: u32,
    /// What the host can set `minutes` to.
    pub(crate) lengths: Vec<u32>,
    /// Counted from when this was sent.
    pub(crate) millis_left: u32,
    /// The best comes first.
    pub(crate) rows: Vec<ArenaRow>,
}

/// The room apart from its round. It is sent whole after a change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "page", derive(tsify::Tsify))]
pub struct Lobby {
    /// In the order that they came.
    pub(crate) members: Vec<Member>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) host: Option<MemberId>,
    pub(crate) terms: Terms,
    /// How many can be seated.
    pub(crate) seats: u32,
    /// Nobody new may come in.
    pub(crate) locked: bool,
    /// How many people are kept out because they were removed.
    pub(crate) removed: usize,
    /// A round is about to begin.
    pub(crate) starting: bool,
    /// That round waits for these players to come back.
    pub(crate) awaited: Vec<MemberId>,
    /// The server is shutting down, so no round will begin.
    pub(crate) closing: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) code: Option<ShortCode>,
    /// The room is for one rated match.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) rated: Option<Rated>,
    /// The room is an arena.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) arena: Option<ArenaView>,
}
