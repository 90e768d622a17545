//! Making a player, and what a player can do about themselves.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::NoContent;
use axum::{Extension, Json};
use fourfall::competition::api::{
    AccessCode, CodeWanted, Credentials, NameWanted, NamedPlayer, OwnAccount, PlayerProfile,
};
use fourfall::competition::{DAY, Timestamp, tidy_name};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Caller, Given, Key};
use super::{Api, Shared, ration};
use crate::address::Address;
use crate::codes::new_id;
use crate::database::Scope;
use crate::name_filter::allowed;
use crate::storage::date;
use crate::store::{Outcome, matches, players, secrets};

const RECENT_MATCHES: i64 = 20;
/// The name of the lock that codes are made and used under.
const CODES: &str = "codes";

pub fn routes() -> OpenApiRouter<Arc<Api>> {
    OpenApiRouter::new()
        .routes(routes!(make_player))
        .routes(routes!(profile))
        .routes(routes!(account, rename, delete_player))
        .routes(routes!(export))
        .routes(routes!(make_code))
        .routes(routes!(redeem_code))
        .routes(routes!(avoid, stop_avoiding))
}

/// Makes a player
#[utoipa::path(post, path = "/api/players", request_body = NameWanted, responses((status = OK, body = Credentials)))]
async fn make_player(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Given(wanted): Given<NameWanted>,
) -> Outcome<Json<Credentials>> {
    let (name, now) = (allowed(tidy_name(&wanted.name)?).await?, date());
    api.storage.check_room(1, 0)?;
    let mut db = api.write(&new_id()).await?;
    ration(&api.rates.players, address, "new players")?;
    let made =
        players::create(&mut db, name, now, now + DAY * Timestamp::from(api.limits().unclaimed_days)).await?;
    db.commit().await?;
    api.storage.note_added(1, 0);
    Ok(Json(made))
}

/// Gives a player's rating and recent matches
#[utoipa::path(get, path = "/api/players/{player}", params(("player" = String, Path)), responses((status = OK, body = PlayerProfile)))]
async fn profile(State(api): Shared, Path(player): Path<String>) -> Outcome<Json<PlayerProfile>> {
    matches::profile(&mut *api.read().await?, &player, RECENT_MATCHES, date()).await.map(Json)
}

/// Gives what only the key's player can see
#[utoipa::path(get, path = "/api/me", security(("key" = [])), responses((status = OK, body = OwnAccount)))]
async fn account(State(api): Shared, Caller(player): Caller) -> Outcome<Json<OwnAccount>> {
    players::account(&mut *api.read().await?, player).await.map(Json)
}

/// Renames the player, on every board
#[utoipa::path(patch, path = "/api/me", security(("key" = [])), request_body = NameWanted,
    responses((status = OK, body = NamedPlayer)))]
async fn rename(
    State(api): Shared,
    Caller(player): Caller,
    Given(wanted): Given<NameWanted>,
) -> Outcome<Json<NamedPlayer>> {
    let name = allowed(tidy_name(&wanted.name)?).await?;
    let mut db = api.write(&player.id).await?;
    players::rename(&mut db, &player.id, &name).await?;
    db.commit().await?;
    Ok(Json(NamedPlayer { name, ..player }))
}

/// Deletes the player, with their entries, matches and contests
#[utoipa::path(delete, path = "/api/me", security(("key" = [])), responses((status = NO_CONTENT)))]
async fn delete_player(State(api): Shared, Caller(player): Caller) -> Outcome<NoContent> {
    let mut db = api.database().write(Scope::Everything).await?;
    players::delete(&mut db, &player.id, date()).await?;
    Ok(db.commit().await.map(|()| NoContent)?)
}

/// Gives all that the server has of the player's
#[utoipa::path(get, path = "/api/me/export", security(("key" = [])), responses((status = OK, body = Object)))]
async fn export(State(api): Shared, Caller(player): Caller) -> Outcome<Json<serde_json::Value>> {
    players::export(&mut *api.read().await?, player, date()).await.map(Json)
}

/// Makes a code that gives another device a key
#[utoipa::path(post, path = "/api/me/codes", security(("key" = [])), request_body = CodeWanted,
    responses((status = OK, body = AccessCode)))]
async fn make_code(
    State(api): Shared,
    Key(key): Key,
    Given(wanted): Given<CodeWanted>,
) -> Outcome<Json<AccessCode>> {
    // The key is checked under the lock that recovery takes, or a device could get a code while it was being signed out.
    let mut db = api.write(CODES).await?;
    let player = secrets::holder_of(&mut db, &key).await?;
    // Someone who has written a code down counts on its working.
    players::keep(&mut db, &player.id).await?;
    let code = secrets::issue_code(&mut db, &player.id, wanted.kind, date()).await?;
    db.commit().await?;
    Ok(Json(AccessCode { code }))
}

/// Gives a key for a code
#[utoipa::path(post, path = "/api/keys", request_body = AccessCode, responses((status = OK, body = Credentials)))]
async fn redeem_code(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Given(given): Given<AccessCode>,
) -> Outcome<Json<Credentials>> {
    ration(&api.rates.codes, address, "codes")?;
    let mut db = api.write(CODES).await?;
    let credentials = secrets::redeem(&mut db, &given.code, date()).await?;
    db.commit().await?;
    Ok(Json(credentials))
}

/// Keeps the player from being paired with another
#[utoipa::path(put, path = "/api/me/avoided/{player}", params(("player" = String, Path)), security(("key" = [])),
    responses((status = NO_CONTENT)))]
async fn avoid(State(api): Shared, Caller(player): Caller, Path(other): Path<String>) -> Outcome<NoContent> {
    let mut db = api.write(&player.id).await?;
    players::avoid(&mut db, &player.id, &other).await?;
    Ok(db.commit().await.map(|()| NoContent)?)
}

/// Lets the two be paired again
#[utoipa::path(delete, path = "/api/me/avoided/{player}", params(("player" = String, Path)), security(("key" = [])),
    responses((status = NO_CONTENT)))]
async fn stop_avoiding(
    State(api): Shared,
    Caller(player): Caller,
    Path(other): Path<String>,
) -> Outcome<NoContent> {
    let mut db = api.write(&player.id).await?;
    players::stop_avoiding(&mut db, &player.id, &other).await?;
    Ok(db.commit().await.map(|()| NoContent)?)
}
