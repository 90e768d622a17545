//! The routes, and the checks that every request passes.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Request, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use fourfall::room::{Refusal, version};
use hyper::body::Body;
use serde_json::json;

use crate::address::Address;
use crate::flags::Flags;
use crate::listener::Peer;
use crate::quota::Rate;
use crate::rooms::Rooms;
use crate::{page, socket};

const ROOMS_PATH: &str = "/rooms";

struct App {
    rooms: Arc<Rooms>,
    origins: Vec<String>,
    proxied: bool,
    requests: Rate,
    joins: Rate,
}

pub fn router(flags: &Flags, rooms: Arc<Rooms>, page: Option<&Path>) -> Router {
    let (limits, second) = (rooms.limits, Duration::from_secs(1));
    let app = Arc::new(App {
        rooms,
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
        .merge(page.map(page::router).unwrap_or_default())
        .layer(middleware::from_fn_with_state(app, check))
}

fn refuse(status: StatusCode, error: &str, message: &str) -> Response {
    (status, Json(json!({ "error": error, "message": message }))).into_response()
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
    let size = request.body().size_hint().upper().unwrap_or(u64::MAX);
    let mut response = if !rate.allows(address) {
        let refusal =
            refuse(StatusCode::TOO_MANY_REQUESTS, "tooManyRequests", "too many requests from this address");
        ([(header::RETRY_AFTER, "1")], refusal).into_response()
    } else if size > app.rooms.limits.request_bytes.into() {
        refuse(StatusCode::PAYLOAD_TOO_LARGE, "requestTooLarge", "the request is too large")
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    response
}

/// Without Redis, rooms are still made and played. A 503 then would have a balancer take every process away.
async fn health(State(app): State<Arc<App>>) -> impl IntoResponse {
    let rooms = &app.rooms;
    let (code, status) = match (rooms.is_draining(), rooms.is_listed()) {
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
