//! The HTTP API of players, boards, contests, rated matches and short links. Its handlers are thin: the crate `fourfall` decides,
//! and `store` has the SQL.

mod boards;
mod contests;
mod csv;
mod description;
mod extract;
pub mod link_pages;
mod links;
mod matches;
mod players;
mod reply;
mod runs;
mod threads;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{DefaultBodyLimit, Request, State};
use axum::http::{HeaderValue, Method, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use fourfall::competition::api::Rejection;
use tokio::sync::RwLock;
use tokio::time::timeout;
use utoipa_axum::router::OpenApiRouter;

pub use reply::rejection;
pub use threads::{Threads, runtime};

use crate::address::Address;
use crate::database::{Database, Scope, Transaction};
use crate::limits::{Limits, StoreLimits};
use crate::queue::Queue;
use crate::quota::Rate;
use crate::rooms::Rooms;
use crate::sites::Sites;
use crate::storage::{STALL, Storage};
use crate::store::{Outcome, refuse};

pub const PATH: &str = "/api/";
/// The largest body that holds a contest's plan, or a list of boards.
const LIST_BYTES: u32 = 32 << 10;
/// A request that takes longer than this is answered as a failure. Its work goes on, and may yet be stored.
const PATIENCE: Duration = Duration::from_secs(20);

/// How often one address may do each of these.
struct Rates {
    players: Rate,
    runs: Rate,
    contests: Rate,
    reports: Rate,
    codes: Rate,
    links: Rate,
    pictures: Rate,
}

pub struct Api {
    pub storage: Arc<Storage>,
    rooms: Arc<Rooms>,
    queue: Queue,
    rates: Rates,
    threads: Threads,
    sites: Sites,
    /// Each match whose result is yet to be stored holds this for reading.
    unrated: Arc<RwLock<()>>,
}

type Shared = State<Arc<Api>>;

impl Api {
    pub fn new(
        storage: Arc<Storage>,
        rooms: Arc<Rooms>,
        queue: Queue,
        threads: Threads,
        sites: Sites,
    ) -> Arc<Self> {
        let (limits, minute, hour) = (storage.limits, Duration::from_secs(60), Duration::from_secs(3600));
        let rates = Rates {
            players: Rate::new(limits.players_per_hour, hour, 10),
            runs: Rate::new(limits.runs_per_minute, minute, 30),
            contests: Rate::new(limits.contests_per_hour, hour, 10),
            reports: Rate::new(limits.reports_per_hour, hour, 3),
            codes: Rate::new(rooms.limits.codes_per_minute, minute, 5),
            links: Rate::new(limits.links_per_hour, hour, 10),
            pictures: Rate::new(limits.pictures_per_minute, minute, 5),
        };
        Arc::new(Self { storage, rooms, queue, rates, threads, sites, unrated: Arc::default() })
    }

    fn database(&self) -> &Database {
        &self.storage.database
    }

    fn limits(&self) -> &StoreLimits {
        &self.storage.limits
    }

    async fn read(&self) -> sqlx::Result<Transaction> {
        self.database().read().await
    }

    async fn write(&self, name: &str) -> sqlx::Result<Transaction> {
        self.database().write(Scope::Named(name)).await
    }

    /// Waits for the matches that have been decided to be rated, and closes the database.
    pub async fn finish(&self) {
        let finishing = async {
            let _all_rated = self.unrated.write().await;
            self.database().close().await;
        };
        _ = timeout(Duration::from_secs(5), finishing).await;
    }
}

fn ration(rate: &Rate, address: Address, what: &str) -> Outcome<()> {
    if rate.allows(address) {
        Ok(())
    } else {
        refuse(Rejection::TooManyRequests, &format!("too many {what} from this address"))
    }
}

/// The most bytes that a request's body may have.
pub fn body_limit(request: &Request, limits: &Limits) -> u32 {
    match (request.method(), request.uri().path().strip_prefix(PATH).unwrap_or_default()) {
        (&Method::PUT, path) if path.starts_with("runs/") => limits.store.replay_bytes,
        (&Method::POST, "links") => limits.store.replay_bytes,
        (&Method::POST, "contests" | "deals") => LIST_BYTES,
        _ => limits.request_bytes,
    }
}

/// Without a database, every call says so.
pub fn router(api: Option<Arc<Api>>) -> Router {
    let everything = format!("{PATH}{{*call}}");
    let Some(api) = api else {
        return Router::new().route(
            &everything,
            any(async || rejection(Rejection::NoDatabase, "this server keeps no boards")),
        );
    };
    let parts = [
        players::routes(),
        runs::routes(),
        boards::routes(),
        contests::routes(),
        matches::routes(),
        links::routes(),
    ];
    let (router, described) =
        parts.into_iter().fold(OpenApiRouter::new(), OpenApiRouter::merge).split_for_parts();
    let described = description::complete(described);
    router
        .route("/api/openapi.json", get(async || Json(described)))
        .route(&everything, any(async || rejection(Rejection::NotFound, "there is no such call")))
        .layer(middleware::from_fn_with_state(api.clone(), see_through))
        .with_state(api)
}

/// Runs a request in a task of its own, so that a page which hangs up can't cut a transaction short.
async fn see_through(State(api): Shared, mut request: Request, next: Next) -> Response {
    // PostgreSQL's text can't hold that sign.
    if request.uri().to_string().contains("%00") {
        return rejection(Rejection::Invalid, "the address has a null in it");
    }
    DefaultBodyLimit::max(body_limit(&request, &api.rooms.limits) as usize).apply(&mut request);
    let working = api.threads.api.spawn(timeout(STALL, next.run(request)));
    let mut response = match timeout(PATIENCE, working).await {
        Ok(Ok(Ok(response))) => reply::in_our_words(response).await,
        _ => rejection(Rejection::Unavailable, "the server took too long").into_response(),
    };
    if let Some(reply::DatabaseFailure(why)) = response.extensions().get() {
        api.storage.note_failure(why);
    }
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}
