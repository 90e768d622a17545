//! Which process each room is on, kept in Redis. Nothing else passes between processes.
//!
//! Every process lists its rooms again at each heartbeat, and an entry soon expires. So Redis may restart empty, and
//! the rooms of a process that has died are forgotten.

use std::time::Duration;

pub const HEARTBEAT: Duration = Duration::from_secs(1);

#[cfg(feature = "redis")]
pub use with_redis::Directory;
#[cfg(not(feature = "redis"))]
pub use without_redis::Directory;

#[cfg(feature = "redis")]
mod with_redis {
    use std::sync::Mutex;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use std::time::Duration;

    use fourfall::room::Refusal;
    use redis::aio::MultiplexedConnection;
    use redis::{Client, FromRedisValue, InfoDict, Pipeline};

    use crate::quota::lock;

    const ENTRY_SECONDS: u64 = 10;
    /// A Redis that has been up for fewer seconds than this may not have heard from every process yet.
    const SETTLING_SECONDS: u64 = 5;
    const PATIENCE: Duration = Duration::from_secs(1);

    pub struct Directory {
        client: Client,
        own_address: String,
        connection: Mutex<Option<MultiplexedConnection>>,
        is_connected: AtomicBool,
    }

    fn key(name: &str) -> String {
        format!("fourfall:room:{name}")
    }

    impl Directory {
        pub fn new(url: &str, own_address: &str) -> Result<Self, String> {
            let client = Client::open(url).map_err(|error| format!("--redis: {error}"))?;
            Ok(Self {
                client,
                own_address: own_address.into(),
                connection: None.into(),
                is_connected: true.into(),
            })
        }

        pub fn own_address(&self) -> &str {
            &self.own_address
        }

        pub fn is_connected(&self) -> bool {
            self.is_connected.load(Relaxed)
        }

        /// After a failure, the next call connects again.
        async fn ask<T: FromRedisValue>(&self, commands: &Pipeline) -> Option<T> {
            let held = lock(&self.connection).clone();
            let asking = async {
                let mut connection = match held {
                    Some(connection) => connection,
                    None => self.client.get_multiplexed_async_connection().await?,
                };
                commands.query_async(&mut connection).await.map(|answer: T| (answer, connection))
            };
            let outcome = match tokio::time::timeout(PATIENCE, asking).await {
                Ok(outcome) => outcome.map_err(|error| error.to_string()),
                Err(_) => Err("no answer came".into()),
            };
            match (&outcome, self.is_connected.swap(outcome.is_ok(), Relaxed)) {
                (Err(why), true) => {
                    tracing::warn!("Redis can't be used, so other processes can't find these rooms: {why}")
                }
                (Ok(_), false) => tracing::info!("Redis is back"),
                _ => {}
            }
            let (answer, connection) = outcome.ok().unzip();
            *lock(&self.connection) = connection;
            answer
        }

        /// Says that the rooms with these ids or codes are on this process.
        pub async fn list(&self, names: &[String]) {
            let mut commands = redis::pipe();
            commands.ping().ignore();
            for name in names {
                commands.set_ex(key(name), &self.own_address, ENTRY_SECONDS).ignore();
            }
            self.ask::<()>(&commands).await;
        }

        /// The address of the process that has a room, if any has.
        pub async fn find(&self, name: &str) -> Result<Option<String>, Refusal> {
            let mut commands = redis::pipe();
            commands.get(key(name)).cmd("INFO").arg("server");
            let (found, about): (Option<String>, InfoDict) =
                self.ask(&commands).await.ok_or(Refusal::Unavailable)?;
            let is_settling =
                about.get("uptime_in_seconds").is_some_and(|seconds: u64| seconds < SETTLING_SECONDS);
            if found.is_none() && is_settling { Err(Refusal::Unavailable) } else { Ok(found) }
        }
    }
}

#[cfg(not(feature = "redis"))]
mod without_redis {
    use fourfall::room::Refusal;

    /// No value of this type can be made.
    pub enum Directory {}

    impl Directory {
        pub fn new(_: &str, _: &str) -> Result<Self, String> {
            Err("--redis needs a build with the feature `redis`".into())
        }

        pub fn own_address(&self) -> &str {
            match *self {}
        }

        pub fn is_connected(&self) -> bool {
            match *self {}
        }

        pub async fn list(&self, _: &[String]) {}

        pub async fn find(&self, _: &str) -> Result<Option<String>, Refusal> {
            match *self {}
        }
    }
}
