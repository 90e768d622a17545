//! Who is waiting for a rated match, and the pairings that they have yet to fetch. It is in Redis if processes share one.
//!
//! A page renews its ticket every second. So nothing here has to outlast a restart, and a page that has gone is soon
//! forgotten.

use std::collections::HashMap;
use std::sync::Mutex;

use fourfall::competition::api::Pairing;
use fourfall::competition::{Seeker, Timestamp};
use serde::{Deserialize, Serialize};

use crate::quota::lock;

const TICKET_LASTS: Timestamp = 4000;
const PAIRING_LASTS: Timestamp = 30_000;

#[derive(Clone, Serialize, Deserialize)]
pub struct Ticket {
    pub seeker: Seeker,
    /// The page's own name for this search, so that its next one isn't given this one's pairing.
    pub search: String,
    pub renewed: Timestamp,
}

impl Ticket {
    fn player(&self) -> &str {
        &self.seeker.player.id
    }

    fn pairing_key(&self) -> String {
        format!("fourfall:pairing:{}:{}", self.player(), self.search)
    }

    fn is_fresh(&self, now: Timestamp) -> bool {
        now - self.renewed < TICKET_LASTS
    }
}

#[derive(Default)]
pub struct Waiting {
    tickets: HashMap<String, Ticket>,
    /// Each with the time at which it was made.
    pairings: HashMap<String, (Pairing, Timestamp)>,
}

/// Each method gives `None` if Redis can't be used.
pub enum Queue {
    Here(Mutex<Waiting>),
    #[cfg(feature = "cluster")]
    Shared(Box<in_redis::SharedQueue>),
}

impl Queue {
    pub fn new(redis: Option<&str>) -> Result<Self, String> {
        match redis {
            #[cfg(feature = "cluster")]
            Some(url) => in_redis::SharedQueue::new(url).map(|queue| Self::Shared(queue.into())),
            _ => Ok(Self::Here(Mutex::default())),
        }
    }

    /// The pairing that a search has come to, if any, and everyone who is waiting.
    pub async fn look(&self, own: &Ticket) -> Option<(Option<Pairing>, Vec<Ticket>)> {
        match self {
            Self::Here(waiting) => {
                let Waiting { tickets, pairings } = &mut *lock(waiting);
                tickets.retain(|_, ticket| ticket.is_fresh(own.renewed));
                pairings.retain(|_, (_, made)| own.renewed - *made < PAIRING_LASTS);
                let pairing = pairings.get(&own.pairing_key()).map(|(pairing, _)| pairing.clone());
                Some((pairing, tickets.values().cloned().collect()))
            }
            #[cfg(feature = "cluster")]
            Self::Shared(queue) => queue.look(own).await,
        }
    }

    /// Puts a ticket in the queue, unless someone has paired it since it looked.
    pub async fn wait(&self, own: &Ticket) -> Option<()> {
        match self {
            Self::Here(waiting) => {
                let mut waiting = lock(waiting);
                if !waiting.pairings.contains_key(&own.pairing_key()) {
                    waiting.tickets.insert(own.player().into(), own.clone());
                }
                Some(())
            }
            #[cfg(feature = "cluster")]
            Self::Shared(queue) => queue.wait(own).await,
        }
    }

    /// Pairs the first ticket with the second, and returns whether both were still free.
    pub async fn pair(&self, pair: [(&Ticket, &Pairing); 2]) -> Option<bool> {
        match self {
            Self::Here(waiting) => {
                let ([(own, _), (rival, _)], Waiting { tickets, pairings }) = (pair, &mut *lock(waiting));
                let are_free =
                    tickets.contains_key(rival.player()) && !pairings.contains_key(&own.pairing_key());
                for (ticket, pairing) in pair.into_iter().filter(|_| are_free) {
                    tickets.remove(ticket.player());
                    pairings.insert(ticket.pairing_key(), (pairing.clone(), own.renewed));
                }
                Some(are_free)
            }
            #[cfg(feature = "cluster")]
            Self::Shared(queue) => queue.pair(pair).await,
        }
    }

    pub async fn leave(&self, player: &str) -> Option<()> {
        match self {
            Self::Here(waiting) => {
                lock(waiting).tickets.remove(player);
                Some(())
            }
            #[cfg(feature = "cluster")]
            Self::Shared(queue) => queue.leave(&[player]).await,
        }
    }
}

#[cfg(feature = "cluster")]
mod in_redis {
    use serde::Serialize;

    use super::{PAIRING_LASTS, Pairing, Ticket};
    use crate::redis_link::RedisLink;

    /// A hash of each player's ticket.
    const TICKETS: &str = "fourfall:queue";
    const WAIT: &str =
        "if redis.call('exists', KEYS[2]) == 0 then redis.call('hset', KEYS[1], ARGV[1], ARGV[2]) end";
    const PAIR: &str =
        "if redis.call('exists', KEYS[2]) == 1 or redis.call('hdel', KEYS[1], ARGV[2]) == 0 then return 0 end
        redis.call('hdel', KEYS[1], ARGV[1])
        redis.call('set', KEYS[2], ARGV[3], 'px', ARGV[5])
        redis.call('set', KEYS[3], ARGV[4], 'px', ARGV[5])
        return 1";

    pub struct SharedQueue(RedisLink);

    fn json(value: &impl Serialize) -> String {
        serde_json::to_string(value).expect("it has only strings for keys")
    }

    impl SharedQueue {
        pub fn new(url: &str) -> Result<Self, String> {
            RedisLink::new(url, "nobody can be paired").map(Self)
        }

        pub async fn look(&self, own: &Ticket) -> Option<(Option<Pairing>, Vec<Ticket>)> {
            let (pairing, tickets): (Option<String>, Vec<String>) =
                self.0.ask(redis::pipe().get(own.pairing_key()).hvals(TICKETS)).await?;
            let tickets = tickets.iter().filter_map(|ticket| serde_json::from_str(ticket).ok());
            let (fresh, stale): (Vec<Ticket>, _) =
                tickets.partition(|ticket: &Ticket| ticket.is_fresh(own.renewed));
            if !stale.is_empty() {
                self.leave(&stale.iter().map(Ticket::player).collect::<Vec<_>>()).await?;
            }
            Some((pairing.and_then(|pairing| serde_json::from_str(&pairing).ok()), fresh))
        }

        pub async fn wait(&self, own: &Ticket) -> Option<()> {
            let keys = (2, TICKETS, own.pairing_key());
            self.0
                .ask(redis::pipe().cmd("eval").arg(WAIT).arg(keys).arg((own.player(), json(own))).ignore())
                .await
        }

        pub async fn pair(&self, [(own, ours), (rival, theirs)]: [(&Ticket, &Pairing); 2]) -> Option<bool> {
            let keys = (3, TICKETS, own.pairing_key(), rival.pairing_key());
            let values = (own.player(), rival.player(), json(ours), json(theirs), PAIRING_LASTS);
            let (are_free,) = self.0.ask(redis::pipe().cmd("eval").arg(PAIR).arg(keys).arg(values)).await?;
            Some(are_free)
        }

        pub async fn leave(&self, players: &[&str]) -> Option<()> {
            self.0.ask(redis::pipe().hdel(TICKETS, players).ignore()).await
        }
    }
}
