//! Stopping: the first signal lets rounds finish, and a second one ends them.

use std::io;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use crate::rooms::Rooms;

/// Under `npm start`, one Ctrl+C arrives both from the terminal and from npm.
const ECHO: Duration = Duration::from_millis(200);
/// The time for the rooms' last messages to reach their players.
const FAREWELL: Duration = Duration::from_secs(2);

#[cfg(unix)]
pub struct Signals([tokio::signal::unix::Signal; 2]);

#[cfg(unix)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        use tokio::signal::unix::{SignalKind, signal};
        Ok(Self([signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]))
    }

    async fn next(&mut self) {
        let [interrupt, terminate] = &mut self.0;
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    }
}

#[cfg(windows)]
pub struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    pub fn listen() -> io::Result<Self> {
        tokio::signal::windows::ctrl_c().map(Self)
    }

    async fn next(&mut self) {
        self.0.recv().await;
    }
}

async fn until(holds: impl Fn() -> bool) {
    while !holds() {
        sleep(Duration::from_millis(20)).await;
    }
}

impl Signals {
    /// Waits for a signal, and returns once the rooms have closed.
    pub async fn drain(mut self, rooms: &Rooms) {
        self.next().await;
        let first = Instant::now();
        tracing::info!("stopping, once the rounds that are on have ended");
        rooms.drain(rooms.limits.room.drain_seconds);
        let second = async {
            while first.elapsed() < ECHO {
                self.next().await;
            }
        };
        tokio::select! {
            () = until(|| rooms.count() == 0) => {}
            () = second => rooms.drain(0),
        }
        _ = timeout(FAREWELL, until(|| rooms.people() == 0)).await;
    }
}
