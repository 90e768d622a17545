//! The routes, and the checks that every request passes.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use fourfall::competition::api::Rejection;
use fourfall::room::{Refusal, version};
use hyper::body::Body;
use serde_json::json;

use crate::address::Address;
use crate::api::{self, Api, rejection};
use crate::flags::Flags;
use crate::listener::Peer;
use crate::quota::Rate;
use crate::rooms::Rooms;
use crate::{page, socket};

const ROOMS_PATH: &str = "/rooms";
const PREFLIGHT: [(HeaderName, &str); 3] = [
    (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PUT, PATCH, DELETE"),
    (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
    (header::ACCESS_CONTROL_MAX_AGE, "7200"),
];

struct App {
    rooms: Arc<Rooms>,
    api: Option<Arc<Api>>,
    origins: Vec<String>,
    proxied: bool,
    requests: Rate,
    joins: Rate,
}

pub fn router(flags: &Flags, rooms: Arc<Rooms>, api: Option<Arc<Api>>, page: Option<&Path>) -> Router {
    let (limits, second) = (rooms.limits, Duration::from_secs(1));
    let app = Arc::new(App {
        rooms,
        api: api.clone(),
        origins: flags.origins.clone(),
        proxied: flags.proxied,
        // A first visit stores some two hundred files, for playing offline.
        requests: Rate::new(limits.requests_per_second, second, 150),
        joins: Rate::new(limits.joins_per_second, second, 60),
    });
    Router::new()
        .route("/health", get(health))
        .route(ROOMS_PATH, get(join))
        .with_state(app.clone())
        .merge(api::link_pages::router(api.clone()))
        .merge(api::router(api))
        .merge(page.map(page::router).unwrap_or_default())
        .layer(middleware::from_fn_with_state(app, check))
}

async fn check(
    State(app): State<Arc<App>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let address = Address::forwarded(request.headers()).filter(|_| app.proxied).unwrap_or(peer.address);
    request.extensions_mut().insert(address);
    // Joining has an allowance of its own, so that a school's downloads never keep a dropped player out.
    let rate = if request.uri().path() == ROOMS_PATH { &app.joins } else { &app.requests };
    let is_api = request.uri().path().starts_with(api::PATH);
    // The API's handlers stop reading a body of unknown length at the limit.
    let size = request.body().size_hint().upper().unwrap_or(if is_api { 0 } else { u64::MAX });
    let largest = api::body_limit(&request, &app.rooms.limits);
    let mut response = if is_api && request.method() == Method::OPTIONS {
        (StatusCode::NO_CONTENT, PREFLIGHT).into_response()
    } else if !rate.allows(address) {
        let refusal = rejection(Rejection::TooManyRequests, "too many requests from this address");
        ([(header::RETRY_AFTER, "1")], refusal).into_response()
    } else if size > largest.into() {
        rejection(Rejection::TooLarge, &format!("the request is too large: the limit is {largest} bytes"))
    } else if is_api && !app.welcomes(request.headers()) {
        rejection(Rejection::Origin, "the server doesn't let this site use it; see its flag --origin")
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    // A site that isn't welcome can read only its refusal, so that its page can name the cause.
    if is_api {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
    }
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    response
}

/// Without Redis or the database, rooms are still made and played. A 503 then would have a balancer take every process away.
async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    let rooms = &app.rooms;
    let is_whole = rooms.is_listed() && !app.api.as_ref().is_some_and(|api| api.storage.is_failing());
    let (code, status) = match (rooms.is_draining(), is_whole) {
        (true, _) => (StatusCode::SERVICE_UNAVAILABLE, "draining"),
        (false, false) => (StatusCode::OK, "degraded"),
        (false, true) => (StatusCode::OK, "ok"),
    };
    let body =
        json!({ "status": status, "version": version(), "rooms": rooms.count(), "people": rooms.people() });
    (code, [(header::CACHE_CONTROL, "no-store")], Json(body))
}

impl App {
    /// Whether a request is from no page, from this server's own, or from one that is allowed.
    fn welcomes(&self, headers: &HeaderMap) -> bool {
        let text =
            |name: &str| headers.get(name).map(|value| value.to_str().unwrap_or_default().to_lowercase());
        let Some(origin) = text("origin") else { return true };
        let site = origin.split_once("://").map_or("", |(_, site)| site);
        // nginx's `$host` has no port.
        let is_own = |host: String| {
            site.strip_prefix(&host).is_some_and(|port| port.is_empty() || port.starts_with(':'))
        };
        let hosts = [text("host"), text("x-forwarded-host").filter(|_| self.proxied)];
        hosts.into_iter().flatten().any(is_own)
            || self.origins.iter().any(|each| each == "*" || *each == origin)
    }
}

/// A page can't read why a WebSocket wasn't opened, so refusals are sent on the open one.
async fn join(
    State(app): State<Arc<App>>,
    Extension(address): Extension<Address>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (limits, is_welcome) = (app.rooms.limits, app.welcomes(&headers));
    let largest = limits.message_bytes as usize;
    // Messages are tens of bytes, and the usual buffers are 128 kB for each connection.
    let upgrade = upgrade.read_buffer_size(512).max_message_size(largest).max_frame_size(largest);
    upgrade.on_upgrade(move |stream| async move {
        if is_welcome {
            socket::serve(stream, &app.rooms, address).await;
        } else {
            socket::refuse(stream, Refusal::Origin).await;
        }
        drop(peer);
    })
}
