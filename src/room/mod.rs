//! A room, in which people play rounds together online.
//!
//! `Room` is a state machine with no socket and no clock. The server passes in what each connection has said and what
//! time it is, and then polls the room for what to send. So a test of a room only has to pass the time in.
//!
//! Each page runs a `Follower`, which referees the round again from what the page is sent. Both ends use the types in
//! `messages`, `lobby` and `wire`.

pub(crate) mod follower;
pub(crate) mod lobby;
pub(crate) mod messages;
pub(crate) mod terms;
pub(crate) mod wire;

#[cfg(feature = "server")]
mod machine;

#[cfg(all(feature = "server", any(fuzzing, test)))]
pub mod simulation;
#[cfg(all(feature = "server", test))]
mod tests;

#[cfg(feature = "server")]
pub use machine::{
    BotLoad, ConnectionId, Contender, Idea, Limits, MatchResult, Millis, Outgoing, Process, Room, Thought,
};
pub use messages::{Hello, Refusal, ServerMessage, version};
