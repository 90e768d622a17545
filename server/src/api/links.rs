//! Making short links. `link_pages` answers at their addresses.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::{Extension, Json};
use fourfall::competition::Preview;
use fourfall::competition::api::{Rejection, ShortLink};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::{Api, Shared, ration};
use crate::address::Address;
use crate::name_filter;
use crate::storage::date;
use crate::store::links::{self, Link};
use crate::store::{Outcome, refuse};

/// A link counts against its address's allowance once for each so many bytes, so that large ones fill the store no sooner.
const BYTES_A_COUNT: usize = 8 << 10;

pub fn routes() -> OpenApiRouter<Arc<Api>> {
    OpenApiRouter::new().routes(routes!(make_link))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LinkWanted {
    /// The piece at which a replay opens, from 0.
    at: Option<u32>,
    /// The address of the game's page that the link is to open. Unless the server knows that site, it opens its own.
    page: Option<String>,
}

impl Api {
    /// A name that the filter refuses is left out, and its game is still shared.
    async fn preview(&self, link: &Link, address: Address) -> Outcome<Preview> {
        let (replay, at, limits) = (link.replay.clone(), link.at, self.limits().of_replay());
        let played = self.rooms.turns_of(address).run(move || Preview::of(&replay, at, limits)).await;
        let mut preview =
            played.unwrap_or_else(|| Err(Rejection::Damaged.because("the replay can't be played")))?;
        if let Some(name) = preview.ghost.take() {
            preview.ghost = Some(name_filter::allowed(name).await.unwrap_or_default());
        }
        Ok(preview)
    }
}

/// Makes a short link to a replay or a ghost
///
/// The link is `s/ID` under the server's address. Sending the same again gives the same id.
#[utoipa::path(post, path = "/api/links", params(LinkWanted),
    request_body(content_type = "application/octet-stream"), responses((status = OK, body = ShortLink)))]
async fn make_link(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Query(wanted): Query<LinkWanted>,
    headers: HeaderMap,
    replay: Bytes,
) -> Outcome<Json<ShortLink>> {
    let Some(page) = api.sites.page_to_keep(wanted.page.as_deref(), &headers) else {
        let why = "the server has no page for a link to open; see its flags --page and --origin";
        return refuse(Rejection::Origin, why);
    };
    let link = Link { replay: replay.into(), at: wanted.at, page };
    let id = link.id(api.database().open().await?);
    // One that is stored already is answered even if there is no room for another.
    if links::exists(&mut *api.database().glance().await?, &id).await? {
        if api.limits().link_days > 0 {
            ration(&api.rates.links, address, "links")?;
            let mut db = api.write("links").await?;
            links::renew(&mut db, &id, date()).await?;
            db.commit().await?;
        }
        return Ok(Json(ShortLink { id }));
    }
    api.storage.check_room_for_link(link.replay.len())?;
    for _ in 0..=link.replay.len() / BYTES_A_COUNT {
        ration(&api.rates.links, address, "links")?;
    }
    let preview = api.preview(&link, address).await?;

    let mut db = api.write("links").await?;
    if !links::exists(&mut db, &id).await? {
        // Others may have taken the room while this one was played.
        api.storage.check_room_for_link(link.replay.len())?;
        let size = links::add(&mut db, &id, &link, &preview, date()).await?;
        db.commit().await?;
        api.storage.note_link_added(size);
    }
    Ok(Json(ShortLink { id }))
}
