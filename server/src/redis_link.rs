//! A connection to Redis that gives up quickly, and comes back by itself.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use redis::aio::MultiplexedConnection;
use redis::{Client, FromRedisValue, Pipeline};

use crate::quota::lock;

const PATIENCE: Duration = Duration::from_secs(1);

pub struct RedisLink {
    client: Client,
    /// What is lost while it is down, for the log.
    loss: &'static str,
    connection: Mutex<Option<MultiplexedConnection>>,
    is_connected: AtomicBool,
}

impl RedisLink {
    pub fn new(url: &str, loss: &'static str) -> Result<Self, String> {
        let client = Client::open(url).map_err(|error| format!("--redis: {error}"))?;
        Ok(Self { client, loss, connection: None.into(), is_connected: true.into() })
    }

    pub fn is_connected(&self) -> bool {
        self.is_connected.load(Relaxed)
    }

    /// After a failure, the next call connects again.
    pub async fn ask<T: FromRedisValue>(&self, commands: &Pipeline) -> Option<T> {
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
                tracing::warn!("Redis can't be used, so {}: {why}", self.loss)
            }
            (Ok(_), false) => tracing::info!("Redis is back"),
            _ => {}
        }
        let (answer, connection) = outcome.ok().unzip();
        *lock(&self.connection) = connection;
        answer
    }
}
