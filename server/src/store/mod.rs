//! What is kept in the database, as SQL. Each function works inside a transaction that its caller has begun.

pub mod contests;
pub mod expiry;
pub mod links;
pub mod listings;
pub mod matches;
pub mod moderation;
pub mod players;
pub mod results;
pub mod secrets;
mod tallies;

use fourfall::competition::api::{Problem, Rejection};

#[derive(Debug)]
pub enum Failure {
    Refused(Problem),
    Database(sqlx::Error),
}

pub type Outcome<T> = Result<T, Failure>;

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        // PostgreSQL lets others write meanwhile. That one of them has deleted something is no fault of the database's.
        if error.as_database_error().is_some_and(|error| error.is_foreign_key_violation()) {
            return Rejection::NotFound.because("that has just been deleted").into();
        }
        Self::Database(error)
    }
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Refused(problem) => problem.message.fmt(f),
            Self::Database(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Failure {}

pub fn refuse<T>(why: Rejection, message: &str) -> Outcome<T> {
    Err(why.because(message).into())
}

/// `what` names the thing, for the refusal if there is none.
pub fn found<T>(thing: Option<T>, what: &str) -> Outcome<T> {
    thing.ok_or_else(|| Rejection::NotFound.because(format!("there is no such {what}")).into())
}
