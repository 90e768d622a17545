//! What handlers take from a request: its JSON, and the player whose key it has.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::JsonRejection;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::header;
use axum::http::request::Parts;
use fourfall::competition::api::{NamedPlayer, Rejection};
use serde::de::DeserializeOwned;

use super::Api;
use crate::store::{Failure, refuse, secrets};

/// A body of JSON, whatever its `Content-Type` says. No cookie is ever read, so a form on another site gains nothing by it.
pub struct Given<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Given<T> {
    type Rejection = JsonRejection;

    async fn from_request(request: Request, state: &S) -> Result<Self, JsonRejection> {
        let Json(value) = Json::from_bytes(&Bytes::from_request(request, state).await?)?;
        Ok(Self(value))
    }
}

/// A key that hasn't been checked.
pub struct Key(pub String);

impl<S: Sync> FromRequestParts<S> for Key {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, _: &S) -> Result<Self, Failure> {
        let given =
            request.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let Some((_, key)) = given.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) else {
            return refuse(Rejection::NoKey, "this call needs Authorization: Bearer KEY");
        };
        Ok(Self(key.trim().into()))
    }
}

pub struct Caller(pub NamedPlayer);

impl FromRequestParts<Arc<Api>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(request: &mut Parts, api: &Arc<Api>) -> Result<Self, Failure> {
        let Key(key) = Key::from_request_parts(request, api).await?;
        secrets::holder_of(&mut *api.database().glance().await?, &key).await.map(Self)
    }
}
