//! The queue for a rated match, and rating the matches that come of it.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, State};
use axum::response::NoContent;
use axum::{Extension, Json};
use fourfall::competition::Seeker;
use fourfall::competition::api::{Pairing, QueueState, RatedMatch, Rejection};
use fourfall::room::{Contender, MatchResult, Refusal};
use tokio::sync::oneshot;
use tokio::time::{sleep, timeout};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::Caller;
use super::{Api, Shared};
use crate::address::Address;
use crate::codes::new_secret;
use crate::queue::Ticket;
use crate::storage::{STALL, date};
use crate::store::{Outcome, found, matches, players, refuse};

const LONGEST_SEARCH_NAME: usize = 64;
/// While the database can't be used, a match's result is offered to it this often, for at least an hour.
const RETRY_EVERY: Duration = Duration::from_secs(2);
const RETRIES: u32 = 1800;

pub fn routes() -> OpenApiRouter<Arc<Api>> {
    OpenApiRouter::new().routes(routes!(search)).routes(routes!(stop_searching)).routes(routes!(rated_match))
}

fn reachable<T>(answer: Option<T>) -> Outcome<T> {
    answer.map_or_else(|| refuse(Rejection::Unavailable, "the server can't use its queue just now"), Ok)
}

impl Api {
    /// Opens a room on this process for the two. Gives the first one's way in, unless either has been paired meanwhile.
    async fn pair(self: &Arc<Self>, tickets: [&Ticket; 2], address: Address) -> Outcome<Option<Pairing>> {
        let (secrets, seekers) = ([new_secret(), new_secret()], tickets.map(|ticket| &ticket.seeker));
        let contender =
            |at: usize| Contender { secret: secrets[at].clone(), name: seekers[at].player.name.clone() };
        let (rooms, contenders) = (self.rooms.clone(), [0, 1].map(contender));
        // A room runs on the threads that it is opened from.
        let opening = self.threads.sockets.spawn(async move { rooms.open_match(contenders, address).await });
        let (room, result) = opening.await.unwrap_or(Err(Refusal::Shutdown)).or_else(|why| {
            let is_own_doing = why == Refusal::TooManyRooms;
            refuse(
                if is_own_doing { Rejection::TooManyRequests } else { Rejection::Unavailable },
                "no room can be made",
            )
        })?;
        let [own, theirs] = [0, 1].map(|at| Pairing {
            room: room.clone(),
            secret: secrets[at].clone(),
            rival: seekers[1 - at].player.clone(),
            rival_rating: seekers[1 - at].rating.shown(),
        });
        let players = seekers.map(|seeker| seeker.player.id.clone());
        tokio::spawn(self.clone().rate_when_decided(room.clone(), players, result));
        // If Redis doesn't answer, it may have paired them all the same. The room then closes by itself if nobody comes.
        let are_paired = reachable(self.queue.pair([(tickets[0], &own), (tickets[1], &theirs)]).await)?;
        if !are_paired {
            self.rooms.close(&room);
        }
        Ok(are_paired.then_some(own))
    }

    /// A match that is void gives no result, and one whose process dies is never heard of. Neither changes a rating.
    async fn rate_when_decided(
        self: Arc<Self>,
        id: String,
        players: [String; 2],
        result: oneshot::Receiver<MatchResult>,
    ) {
        let _unrated = self.unrated.read().await;
        let Ok(result) = result.await else { return };
        let ended = date();
        for _ in 0..RETRIES {
            let recording = async {
                let mut db = self.write("ratings").await?;
                matches::record(&mut db, &id, &players, result, ended).await?;
                db.commit().await
            };
            match timeout(STALL, recording).await {
                Ok(Ok(())) => return,
                Ok(Err(why)) => self.storage.note_failure(&why),
                Err(_) => self.storage.note_failure(&"no answer came"),
            }
            sleep(RETRY_EVERY).await;
        }
        tracing::warn!("a match is left unrated, since the database has been away for too long");
    }
}

/// Waits for a rated match
///
/// Call it every second, with one random name for the search, until it gives a pairing. Then join that room with its secret.
#[utoipa::path(put, path = "/api/queue/{search}", params(("search" = String, Path)), security(("key" = [])),
    responses((status = OK, body = QueueState)))]
async fn search(
    State(api): Shared,
    Extension(address): Extension<Address>,
    Caller(player): Caller,
    Path(search): Path<String>,
) -> Outcome<Json<QueueState>> {
    if search.len() > LONGEST_SEARCH_NAME {
        return refuse(
            Rejection::Invalid,
            &format!("a search's name has {LONGEST_SEARCH_NAME} bytes at most"),
        );
    }
    let (mut db, now) = (api.read().await?, date());
    let rating = found(matches::rating_of(&mut db, &player.id, now).await?, "player")?;
    let avoided = players::avoided(&mut db, &player.id).await?.into_iter().map(|other| other.id).collect();
    drop(db);
    let mut own = Ticket { seeker: Seeker { player, rating, avoided, since: now }, search, renewed: now };
    let (mut pairing, waiting) = reachable(api.queue.look(&own).await)?;
    let ticket_of = |id: &str| waiting.iter().find(|ticket| ticket.seeker.player.id == id);
    own.seeker.since = ticket_of(&own.seeker.player.id).map_or(now, |earlier| earlier.seeker.since);
    let rival = own.seeker.choose(waiting.iter().map(|ticket| &ticket.seeker), now);
    if let Some(rival) = rival.and_then(|rival| ticket_of(&rival.player.id)).filter(|_| pairing.is_none()) {
        pairing = api.pair([&own, rival], address).await?;
    }
    if pairing.is_none() {
        reachable(api.queue.wait(&own).await)?;
    }
    Ok(Json(QueueState { bot: own.seeker.bot(now), pairing }))
}

/// Leaves the queue
#[utoipa::path(delete, path = "/api/queue", security(("key" = [])), responses((status = NO_CONTENT)))]
async fn stop_searching(State(api): Shared, Caller(player): Caller) -> Outcome<NoContent> {
    reachable(api.queue.leave(&player.id).await).map(|()| NoContent)
}

/// Gives one of the player's matches, by its room's id, once it has been rated
#[utoipa::path(get, path = "/api/matches/{match}", params(("match" = String, Path)), security(("key" = [])),
    responses((status = OK, body = RatedMatch)))]
async fn rated_match(
    State(api): Shared,
    Caller(player): Caller,
    Path(id): Path<String>,
) -> Outcome<Json<RatedMatch>> {
    matches::get(&mut *api.read().await?, &id, &player.id).await.map(Json)
}
