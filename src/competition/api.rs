//! What is sent to and from the server's HTTP API, as JSON. Times are in ms, and dates in ms since 1970.

use serde::{Deserialize, Serialize};

use crate::data::options::Options;
use crate::engine::named;

/// Each of these types is JSON, a type of the page's, and a part of the OpenAPI description.
macro_rules! described {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "page", derive(tsify::Tsify))]
        #[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

named! {
    /// Why the server has turned a request down.
    #[cfg_attr(feature = "page", derive(tsify::Tsify))]
    pub enum Rejection {
        Invalid = "invalid",
        Origin = "origin",
        BadName = "badName",
        /// The key is missing, or is no player's.
        NoKey = "noKey",
        BadCode = "badCode",
        Banned = "banned",
        NotOwner = "notOwner",
        NotFound = "notFound",
        NotOpen = "notOpen",
        Closed = "closed",
        /// The server didn't deal that run, or it has expired.
        NoRun = "noRun",
        RunUsed = "runUsed",
        NoTries = "noTries",
        TooEarly = "tooEarly",
        Damaged = "damaged",
        OtherGame = "otherGame",
        Unranked = "unranked",
        /// The game has no time or score to be ranked by.
        NoResult = "noResult",
        Copied = "copied",
        Removed = "removed",
        TooLarge = "requestTooLarge",
        TooManyRequests = "tooManyRequests",
        TooManyContests = "tooManyContests",
        ContestFull = "contestFull",
        /// The server stores as much as its limits allow.
        Full = "full",
        /// The database or the queue can't be used just now.
        Unavailable = "unavailable",
        /// The server keeps no database at all.
        NoDatabase = "noDatabase",
    }
}

#[cfg(feature = "server")]
impl Rejection {
    pub fn because(self, message: impl ToString) -> Problem {
        Problem { error: self, message: message.to_string(), retry_after: None }
    }
}

described!(
    pub struct Problem {
        #[cfg_attr(feature = "server", schema(value_type = String, example = "tooEarly"))]
        pub error: Rejection,
        pub message: String,
        /// The same request may be granted after so long.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub retry_after: Option<u32>,
    }

    pub struct NameWanted {
        pub name: String,
    }

    /// Names needn't be unique, and ids are.
    pub struct NamedPlayer {
        pub id: String,
        pub name: String,
    }

    pub struct Credentials {
        pub id: String,
        pub name: String,
        /// Goes in `Authorization: Bearer KEY`. The server keeps only its hash.
        pub key: String,
    }

    #[derive(Copy)]
    pub enum CodeKind {
        /// Links another device, within ten minutes.
        Link,
        /// Works until it is used or replaced, and then signs every other device out.
        Recovery,
    }

    pub struct CodeWanted {
        pub kind: CodeKind,
    }

    /// It works once.
    pub struct AccessCode {
        pub code: String,
    }

    pub struct RunWanted {
        /// As `sprint:40`, `ultra`, `daily:20261225` or `contest:ID`.
        pub board: String,
    }

    pub struct RunsWanted {
        /// A board is named once for each run.
        pub boards: Vec<String>,
    }

    /// One game that may be played for a board.
    pub struct DealtRun {
        pub run: String,
        /// The board's full name.
        pub board: String,
        /// For `new Game`. The player adds their own `handling` and `rotation`.
        #[cfg_attr(feature = "server", schema(value_type = Object))]
        pub options: Options,
        /// Its result has to arrive within so long.
        pub lasts: i64,
    }

    /// Where a player's best stands. Equals share a rank.
    pub struct BoardPlace {
        pub rank: u32,
        pub of: u32,
    }

    pub struct BoardEntry {
        pub rank: u32,
        pub player: NamedPlayer,
        pub score: i64,
        pub time: u32,
        /// The id of its replay.
        pub replay: String,
        pub posted: i64,
    }

    pub struct BoardPage {
        pub of: u32,
        pub entries: Vec<BoardEntry>,
        /// The value of `after` for the next page.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub next: Option<String>,
        /// The entry of the player who was asked about.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub own: Option<BoardEntry>,
    }

    #[derive(Copy)]
    pub enum ReportReason {
        Name,
        Cheating,
    }

    pub struct EntryReport {
        pub reason: ReportReason,
    }

    #[derive(Copy)]
    pub enum TaskKind {
        Lesson,
        Puzzle,
    }

    /// One item of homework.
    pub struct HomeworkTask {
        pub kind: TaskKind,
        /// The lesson's name, or the puzzle's number.
        pub id: String,
        /// A goal, a queue, and a board with a solution drawn in.
        pub puzzle: String,
    }

    /// A contest has either `options` or `tasks`.
    pub struct ContestPlan {
        pub name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "server", schema(value_type = Option<Object>))]
        pub options: Option<Options>,
        #[serde(default)]
        pub tasks: Vec<HomeworkTask>,
        #[serde(default)]
        pub same_pieces: bool,
        /// For each player, in each week or task. With 0 there is no limit.
        #[serde(default)]
        pub tries: u32,
        /// At once, if absent.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub starts: Option<i64>,
        pub ends: i64,
        /// There is a new board every seven days from the start.
        #[serde(default)]
        pub weekly: bool,
    }

    pub struct ContestChange {
        #[serde(default)]
        pub name: Option<String>,
        /// A time that has passed ends it now.
        #[serde(default)]
        pub ends: Option<i64>,
    }

    #[derive(Copy)]
    pub enum ContestState {
        Upcoming,
        Open,
        Over,
    }

    pub struct Contest {
        pub id: String,
        #[cfg_attr(feature = "page", tsify(type = "ContestPlan & { tasks: HomeworkTask[]; tries: number }"))]
        pub plan: ContestPlan,
        pub organiser: NamedPlayer,
        pub state: ContestState,
        /// Until it opens, its week ends or it ends.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub changes_in: Option<i64>,
        /// Its one board, or one for each task, or one for each week so far.
        pub boards: Vec<String>,
        /// Those of its boards whose replays are given only to their players and the organiser, for now.
        pub sealed_boards: Vec<String>,
        /// How many boards it has in the end.
        pub parts: u32,
        /// What the player who was asked about has done on each board.
        pub own: Vec<ContestPart>,
        /// The server lets any site's pages show it.
        pub is_for_any_site: bool,
    }

    /// What one player has done on one of a contest's boards.
    #[derive(Default)]
    pub struct ContestPart {
        pub tries: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub best: Option<BestResult>,
    }

    pub struct BestResult {
        pub score: i64,
        pub time: u32,
        pub replay: String,
    }

    pub struct ContestRow {
        /// Someone who has tried and has no result has none.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub rank: Option<u32>,
        pub player: NamedPlayer,
        /// The tasks solved, or the season's points.
        pub points: u32,
        pub parts: Vec<ContestPart>,
    }

    /// Everyone who has played in a contest, best first.
    pub struct ContestTable {
        pub of: u32,
        pub rows: Vec<ContestRow>,
    }

    pub struct ContestLink {
        pub id: String,
        pub name: String,
        pub ends: i64,
        pub is_own: bool,
    }

    #[derive(Copy)]
    pub enum MatchOutcome {
        Won,
        Lost,
        Drawn,
    }

    /// A rated match, as one of its players had it.
    pub struct RatedMatch {
        pub id: String,
        pub ended: i64,
        /// Absent if they have deleted themselves, or been banned.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub rival: Option<NamedPlayer>,
        pub outcome: MatchOutcome,
        pub wins: u32,
        pub rival_wins: u32,
        /// The loser left.
        pub was_left: bool,
        /// After the match.
        pub rating: i32,
        pub change: i32,
    }

    /// What anyone can see of a player.
    pub struct PlayerProfile {
        pub player: NamedPlayer,
        pub rating: i32,
        /// There have been too few matches lately for the rating to be sure.
        pub is_provisional: bool,
        pub played: u32,
        pub won: u32,
        /// The latest, newest first.
        pub matches: Vec<RatedMatch>,
    }

    /// What only the player can see.
    pub struct OwnAccount {
        pub player: NamedPlayer,
        pub avoided: Vec<NamedPlayer>,
        /// Those that they have made or played in.
        pub contests: Vec<ContestLink>,
        pub has_recovery_code: bool,
    }

    /// The ticket to a rated match's room.
    pub struct Pairing {
        pub room: String,
        pub secret: String,
        pub rival: NamedPlayer,
        pub rival_rating: i32,
    }

    /// The link is `s/ID` under the server's address.
    pub struct ShortLink {
        pub id: String,
    }

    pub struct QueueState {
        /// The strength of a bot to offer meanwhile, once the wait is long.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub bot: Option<u32>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub pairing: Option<Pairing>,
    }
);
