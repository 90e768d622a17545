//! Reading boards and their replays, and reporting an entry.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::NoContent;
use axum::{Extension, Json};
use fourfall::competition::api::{BoardPage, EntryReport, Rejection};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Given, Key};
use super::{Api, Shared, ration};
use crate::address::Address;
use crate::storage::date;
use crate::store::contests::{self, Stored};
use crate::store::listings::{self, Start};
use crate::store::results::{self, StoredReplay};
use crate::store::{Outcome, found, moderation, refuse, secrets};

const USUAL_PAGE: u32 = 50;
const LONGEST_PAGE: u32 = 100;

pub fn routes() -> OpenApiRouter<Arc<Api>> {
    OpenApiRouter::new().routes(routes!(board)).routes(routes!(replay)).routes(routes!(report))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(default)]
#[into_params(parameter_in = Query)]
struct PageWanted {
    /// Only this week's results, from Monday in UTC. A daily's board and a contest's are the same either way.
    week: bool,
    /// A player's id. Their entry is given as `own`.
    player: Option<String>,
    /// The page has that player's entry in its middle.
    around: bool,
    /// The `next` of the page before.
    after: Option<String>,
    /// From 1 to 100; 50 if absent.
    limit: Option<u32>,
}

/// Gives a page of a board
#[utoipa::path(get, path = "/api/boards/{board}", params(("board" = String, Path), PageWanted),
    responses((status = OK, body = BoardPage)))]
async fn board(
    State(api): Shared,
    Path(name): Path<String>,
    Query(wanted): Query<PageWanted>,
) -> Outcome<Json<BoardPage>> {
    let (size, now) = (wanted.limit.unwrap_or(USUAL_PAGE), date());
    if !(1..=LONGEST_PAGE).contains(&size) {
        return refuse(Rejection::Invalid, &format!("limit must be from 1 to {LONGEST_PAGE}"));
    }
    let start = match wanted.after.map(|after| after.parse()) {
        Some(Ok(cursor)) => Start::After(cursor),
        Some(Err(())) => return refuse(Rejection::Invalid, "after must be a page's next"),
        None if wanted.around => Start::AroundPlayer,
        None => Start::Top,
    };
    let board = api.board(&name, now).await?;
    let listing = board.weekly_listing(now).filter(|_| wanted.week).unwrap_or_else(|| board.listing());
    Ok(Json(
        listings::page(&mut *api.read().await?, &listing.name, start, wanted.player.as_deref(), size).await?,
    ))
}

/// Gives an entry's replay
///
/// It needs no key, unless its board is one of a contest's `sealedBoards`. Then it needs its player's or the organiser's.
#[utoipa::path(get, path = "/api/replays/{replay}", params(("replay" = String, Path)), security((), ("key" = [])),
    responses((status = OK, content_type = "application/octet-stream")))]
async fn replay(State(api): Shared, key: Outcome<Key>, Path(id): Path<String>) -> Outcome<Vec<u8>> {
    let mut db = api.read().await?;
    let StoredReplay { bytes, player, contest } = found(results::replay(&mut db, &id).await?, "replay")?;
    let Some((contest, part)) = contest else { return Ok(bytes) };
    let Stored { plan, organiser, .. } = contests::get(&mut db, &contest).await?;
    if !plan.is_sealed(part, date()) {
        return Ok(bytes);
    }
    match key {
        Ok(Key(key)) if [player, organiser.id].contains(&secrets::holder_of(&mut db, &key).await?.id) => {
            Ok(bytes)
        }
        _ => refuse(
            Rejection::NotOwner,
            "until its board closes, only its player and the organiser can have that replay",
        ),
    }
}

/// Reports an entry to whoever runs the server
#[utoipa::path(post, path = "/api/replays/{replay}/reports", params(("replay" = String, Path)), request_body = EntryReport,
    responses((status = NO_CONTENT)))]
async fn report(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Path(id): Path<String>,
    Given(report): Given<EntryReport>,
) -> Outcome<NoContent> {
    ration(&api.rates.reports, address, "reports")?;
    let mut db = api.write("reports").await?;
    moderation::report(&mut db, &id, report.reason).await?;
    Ok(db.commit().await.map(|()| NoContent)?)
}
