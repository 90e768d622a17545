//! A room with a clock: it wakes the room when something is due, and its sockets when they have something to send.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use fourfall::room::{ConnectionId, Hello, Millis, Outgoing, Refusal, Room};
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use crate::address::Address;
use crate::quota::{Share, lock};
use crate::thinkers::Queue;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);

/// Setting the system's clock doesn't move this one.
pub fn now() -> Millis {
    START.elapsed().as_millis() as Millis
}

struct State {
    room: Room,
    sockets: BTreeMap<ConnectionId, Arc<Notify>>,
    /// When the room's timer is set for.
    timer_at: Millis,
}

pub struct LiveRoom {
    pub maker: Address,
    state: Mutex<State>,
    timer: Notify,
    thinking: Notify,
}

impl LiveRoom {
    pub fn new(room: Room, maker: Address) -> Arc<Self> {
        let state = Mutex::new(State { room, sockets: BTreeMap::new(), timer_at: 0 });
        Arc::new(Self { maker, state, timer: Notify::new(), thinking: Notify::new() })
    }

    pub fn with<T>(&self, act: impl FnOnce(&mut Room, Millis) -> T) -> T {
        self.with_state(|state, now| act(&mut state.room, now))
    }

    /// Does something to the room, and wakes whoever has work because of it.
    fn with_state<T>(&self, act: impl FnOnce(&mut State, Millis) -> T) -> T {
        let state = &mut *lock(&self.state);
        let now = now();
        let result = act(state, now);
        let State { room, sockets, .. } = &*state;
        for ready in room.ready(now) {
            if let Some(socket) = sockets.get(&ready) {
                socket.notify_one();
            }
        }
        if room.has_thought() {
            self.thinking.notify_one();
        }
        let due = if room.is_closed() { Some(0) } else { room.next_due(now) };
        self.set_timer(state, due);
        result
    }

    /// Has the timer set again, if something is due before it.
    fn set_timer(&self, state: &mut State, due: Option<Millis>) {
        if due.is_some_and(|due| due < state.timer_at) {
            state.timer_at = 0;
            self.timer.notify_one();
        }
    }

    /// Runs until the room has closed.
    pub async fn run(self: Arc<Self>, queue: Queue) {
        tokio::select! {
            () = self.keep_time() => {}
            () = self.think(queue) => {}
        }
    }

    async fn keep_time(&self) {
        loop {
            let due = self.with_state(|State { room, timer_at, .. }, now| {
                room.advance(now);
                *timer_at = room.next_due(now).filter(|_| !room.is_closed())?;
                Some(*timer_at)
            });
            let Some(due) = due else { return };
            _ = timeout_at(*START + Duration::from_millis(due), self.timer.notified()).await;
        }
    }

    /// A room has one thought under way at a time, so a room of many bots gets no more turns than a room of one.
    async fn think(&self, queue: Queue) {
        loop {
            self.thinking.notified().await;
            let Some(thought) = self.with(|room, _| room.take_thought()) else { continue };
            if let Some(idea) = queue.run(|| thought.think()).await {
                self.with(|room, now| room.act_on(&idea, now));
            }
        }
    }

    /// `share` is what the connection counts for, among the process's.
    pub fn attach(self: &Arc<Self>, hello: &Hello, share: Share) -> Result<Attachment, Refusal> {
        let (id, socket) = (self.with(|room, now| room.connect(hello, now))?, Arc::new(Notify::new()));
        lock(&self.state).sockets.insert(id, socket.clone());
        Ok(Attachment { room: self.clone(), id, socket, share: Some(share) })
    }
}

/// One socket's place in a room. Dropping it tells the room that the connection has ended.
pub struct Attachment {
    room: Arc<LiveRoom>,
    id: ConnectionId,
    socket: Arc<Notify>,
    share: Option<Share>,
}

impl Attachment {
    pub fn with<T>(&self, act: impl FnOnce(&mut Room, ConnectionId, Millis) -> T) -> T {
        self.room.with(|room, now| act(room, self.id, now))
    }

    /// The next thing to send. Call it until there is none.
    pub fn poll(&self) -> Option<Outgoing> {
        let state = &mut *lock(&self.room.state);
        let now = now();
        let next = state.room.poll(self.id, now);
        // Polling changes only when this connection is next due, so no other needs waking.
        if next.is_none() {
            let due = state.room.send_due_of(self.id);
            self.room.set_timer(state, due.filter(|&due| due > now));
        }
        next
    }

    /// Waits until the room may have something to send.
    pub async fn woken(&self) {
        self.socket.notified().await;
    }

    pub fn wake(&self) {
        self.socket.notify_one();
    }

    pub fn detach(mut self) -> Option<Share> {
        self.share.take()
    }
}

impl Drop for Attachment {
    fn drop(&mut self) {
        lock(&self.room.state).sockets.remove(&self.id);
        self.with(|room, id, now| room.disconnect(id, now));
    }
}
