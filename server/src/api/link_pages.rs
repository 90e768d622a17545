//! What is at a short link's address: `/s/ID` is its page, and `/s/ID.png` its picture.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use fourfall::competition::api::Rejection;
use tokio::time::timeout;

use super::reply::status_of;
use super::{Api, PATIENCE, Shared, ration};
use crate::address::Address;
use crate::preview::{html, picture};
use crate::store::{Failure, Outcome, links, refuse};

const PATH: &str = "/s/";
/// A picture never changes, but one that has been removed should leave the caches.
const FOR_A_DAY: &str = "public, max-age=86400";

fn routes<S: Clone + Send + Sync + 'static>(handler: MethodRouter<S>) -> Router<S> {
    Router::new().route(PATH, handler.clone()).route(&format!("{PATH}{{*link}}"), handler)
}

/// Without a database, no link is known.
pub fn router(api: Option<Arc<Api>>) -> Router {
    match api {
        Some(api) => routes(get(answer)).with_state(api),
        None => routes(get(async || fault_page(Rejection::NotFound, None))),
    }
}

async fn answer(
    State(api): Shared,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    uri: Uri,
) -> Response {
    let name = uri.path().strip_prefix(PATH).unwrap_or_default();
    let (id, is_picture) = (links::id_in(name).to_owned(), name.ends_with(".png"));
    // The way to the server's own page is relative, so it is right under any prefix, whatever the headers say.
    let home = "../".repeat(name.split('/').count());
    let work = {
        let (api, home) = (api.clone(), home.clone());
        async move {
            if is_picture { api.picture(&id, address).await } else { api.page(&id, &headers, &home).await }
        }
    };
    let why = match api.threads.api.spawn(timeout(PATIENCE, work)).await {
        Ok(Ok(Ok(response))) => return response,
        Ok(Ok(Err(Failure::Refused(problem)))) => problem.error,
        Ok(Ok(Err(Failure::Database(error)))) => {
            api.storage.note_failure(&error);
            Rejection::Unavailable
        }
        _ => Rejection::Unavailable,
    };
    fault_page(why, api.sites.has_page.then_some(&home))
}

impl Api {
    async fn page(&self, id: &str, headers: &HeaderMap, home: &str) -> Outcome<Response> {
        let (link, preview) = links::get(&mut *self.database().glance().await?, id).await?;
        let Some(page) = self.sites.page_to_open(&link.page, home) else {
            return refuse(Rejection::Origin, "the link's site is no longer named");
        };
        let Some(server) = self.sites.address(headers) else {
            return refuse(Rejection::Invalid, "the request names no host");
        };
        let key = if preview.ghost.is_some() { "ghost" } else { "replay" };
        let at = link.at.map(|at| format!("&at={at}")).unwrap_or_default();
        let target = format!("{page}#{key}={}{at}", BASE64_URL_SAFE_NO_PAD.encode(&link.replay));
        Ok(as_page(StatusCode::OK, html::of_link(&preview, link.at, &format!("{server}s/{id}"), &target)))
    }

    async fn picture(&self, id: &str, address: Address) -> Outcome<Response> {
        ration(&self.rates.pictures, address, "pictures")?;
        let (link, preview) = links::get(&mut *self.database().glance().await?, id).await?;
        let drawn = self.rooms.turns_of(address).run(move || picture::draw(&preview, link.at)).await;
        let Some(Ok(file)) = drawn else {
            return refuse(Rejection::Unavailable, "the picture can't be drawn");
        };
        Ok(([(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, FOR_A_DAY)], file).into_response())
    }
}

/// A page may have an address from its request's headers in it, so no cache may give it to anyone else.
fn as_page(status: StatusCode, text: String) -> Response {
    let headers = [
        (header::CACHE_CONTROL, "private, no-store"),
        (header::CONTENT_SECURITY_POLICY, html::POLICY.as_str()),
    ];
    (status, headers, Html(text)).into_response()
}

fn fault_page(why: Rejection, home: Option<&str>) -> Response {
    let (title, advice) = match why {
        Rejection::NotFound => {
            ("There is no game at this link", "Check that the whole link was copied, or ask for it again.")
        }
        Rejection::Removed => ("This game has been removed", "Whoever runs this server has taken it down."),
        Rejection::Origin => (
            "This game has no page to open in",
            "This server no longer serves the site that it was shared from.",
        ),
        _ => ("This game can’t be fetched just now", "Try again in a moment."),
    };
    as_page(status_of(why), html::of_fault(title, advice, home))
}
