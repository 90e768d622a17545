//! Refusals and failures as HTTP.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use fourfall::competition::api::Rejection;

use crate::database::cause;
use crate::store::Failure;

/// Marks a response with the database's own error, which is for the log alone.
#[derive(Clone)]
pub struct DatabaseFailure(pub String);

pub fn status_of(why: Rejection) -> StatusCode {
    use Rejection::*;
    match why {
        Invalid | BadName | Damaged | OtherGame | Unranked | NoResult => StatusCode::UNPROCESSABLE_ENTITY,
        NoKey => StatusCode::UNAUTHORIZED,
        Origin | BadCode | Banned | NotOwner => StatusCode::FORBIDDEN,
        NotFound | NoRun | NoDatabase => StatusCode::NOT_FOUND,
        NotOpen | Closed | RunUsed | NoTries | Copied | TooManyContests | ContestFull => StatusCode::CONFLICT,
        Removed => StatusCode::GONE,
        TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        TooEarly => StatusCode::TOO_EARLY,
        TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
        Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Full => StatusCode::INSUFFICIENT_STORAGE,
    }
}

pub fn rejection(why: Rejection, message: &str) -> Response {
    Failure::from(why.because(message)).into_response()
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        match self {
            Self::Refused(problem) => (status_of(problem.error), Json(problem)).into_response(),
            Self::Database(error) => {
                let mut response = rejection(Rejection::Unavailable, cause(&error));
                response.extensions_mut().insert(DatabaseFailure(error.to_string()));
                response
            }
        }
    }
}

/// axum refuses a bad path, query, method or body in plain text. This gives those the form of every other refusal.
pub async fn in_our_words(response: Response) -> Response {
    let status = response.status();
    let is_ours = response.headers().get(header::CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if !status.is_client_error() || is_ours {
        return response;
    }
    let why = if status == StatusCode::PAYLOAD_TOO_LARGE { Rejection::TooLarge } else { Rejection::Invalid };
    let said = axum::body::to_bytes(response.into_body(), 1024).await.unwrap_or_default();
    let said = str::from_utf8(&said).ok().filter(|said| !said.is_empty());
    (status, Json(why.because(said.or(status.canonical_reason()).unwrap_or_default()))).into_response()
}
