//! A room: people who play rounds together.
//!
//! [`Room`] is a state machine with no socket and no clock. Its caller passes in what each connection has said and
//! what time it is, and polls it for what to send. A page runs a `Follower`, which referees the round again from
//! what it is sent. Both ends use the types in `messages` and `wire`.

pub(crate) mod follower;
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
