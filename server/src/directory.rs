//! Which process each room is on, kept in Redis.
//!
//! Every process lists its rooms again at each heartbeat, and an entry soon expires. So Redis may restart empty, and
//! the rooms of a process that has died are forgotten.

use std::time::Duration;

pub const HEARTBEAT: Duration = Duration::from_secs(1);

#[cfg(feature = "cluster")]
pub use with_redis::Directory;
#[cfg(not(feature = "cluster"))]
pub use without_redis::Directory;

#[cfg(feature = "cluster")]
mod with_redis {
    use fourfall::room::Refusal;
    use redis::InfoDict;

    use crate::redis_link::RedisLink;

    const ENTRY_SECONDS: u64 = 10;
    /// A Redis that has been up for fewer seconds than this may not have heard from every process yet.
    const SETTLING_SECONDS: u64 = 5;

    pub struct Directory {
        redis: RedisLink,
        own_address: String,
    }

    fn key(name: &str) -> String {
        format!("fourfall:room:{name}")
    }

    impl Directory {
        pub fn new(url: &str, own_address: &str) -> Result<Self, String> {
            let redis = RedisLink::new(url, "other processes can't find these rooms")?;
            Ok(Self { redis, own_address: own_address.into() })
        }

        pub fn own_address(&self) -> &str {
            &self.own_address
        }

        pub fn is_connected(&self) -> bool {
            self.redis.is_connected()
        }

        /// Says that the rooms with these ids or codes are on this process.
        pub async fn list(&self, names: &[String]) {
            let mut commands = redis::pipe();
            commands.ping().ignore();
            for name in names {
                commands.set_ex(key(name), &self.own_address, ENTRY_SECONDS).ignore();
            }
            self.redis.ask::<()>(&commands).await;
        }

        /// The address of the process that has a room, if any has.
        pub async fn find(&self, name: &str) -> Result<Option<String>, Refusal> {
            let mut commands = redis::pipe();
            commands.get(key(name)).cmd("INFO").arg("server");
            let (found, about): (Option<String>, InfoDict) =
                self.redis.ask(&commands).await.ok_or(Refusal::Unavailable)?;
            let is_settling =
                about.get("uptime_in_seconds").is_some_and(|seconds: u64| seconds < SETTLING_SECONDS);
            if found.is_none() && is_settling { Err(Refusal::Unavailable) } else { Ok(found) }
        }
    }
}

#[cfg(not(feature = "cluster"))]
mod without_redis {
    use fourfall::room::Refusal;

    /// No value of this type can be made.
    pub enum Directory {}

    impl Directory {
        pub fn new(_: &str, _: &str) -> Result<Self, String> {
            Err("--redis needs a build with the feature `cluster`".into())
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
