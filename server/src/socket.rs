//! Carries messages between one WebSocket and its room.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use fourfall::room::{Hello, Outgoing, Refusal, ServerMessage};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use tokio::time::{sleep, timeout};

use crate::address::Address;
use crate::live_room::Attachment;
use crate::rooms::{Refused, Rooms};

/// The time for a hello to come in, and for a page to answer a closing.
const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that is silent for one beat is pinged, and after so many it has dropped.
const BEAT: Duration = Duration::from_secs(3);
const SILENT_BEATS: u32 = 3;
/// A connection that takes nothing for this long has dropped too, whatever it sends.
const LONGEST_WRITE: Duration = Duration::from_secs(30);

fn text(message: &ServerMessage) -> Message {
    Message::text(message.to_json())
}

pub async fn refuse(mut stream: WebSocket, why: Refusal) {
    _ = stream.send(text(&ServerMessage::Closed(why))).await;
    close(stream).await;
}

/// Dropping a socket that has unread messages would reset it, and the page could lose the last of ours.
async fn close(mut stream: WebSocket) {
    let closing = async {
        _ = stream.send(Message::Close(None)).await;
        while let Some(Ok(_)) = stream.recv().await {}
    };
    _ = timeout(PATIENCE, closing).await;
}

pub async fn serve(mut stream: WebSocket, rooms: &Arc<Rooms>, address: Address) {
    let hello = match timeout(PATIENCE, stream.recv()).await {
        Ok(Some(Ok(Message::Text(text)))) if text.len() <= rooms.limits.request_bytes as usize => {
            Hello::read(&text)
        }
        _ => Err(Refusal::Broken),
    };
    let entered = match hello {
        Ok(hello) => rooms.enter(&hello, address).await,
        Err(why) => Err(why.into()),
    };
    let process = match &entered {
        Ok(_) => rooms.public_address(),
        Err(Refused { process, .. }) => process.as_deref(),
    };
    if let Some(process) = process {
        _ = stream.send(text(&ServerMessage::Address(process.into()))).await;
    }
    let attachment = match entered {
        Ok(attachment) => attachment,
        Err(Refused { why, .. }) => return refuse(stream, why).await,
    };
    let (mut sink, mut source) = stream.split();
    let liveness = Liveness::default();
    let is_closed_by_room = tokio::select! {
        biased;
        () = read(&mut source, &attachment, &liveness) => false,
        sent = write(&mut sink, &attachment, &liveness) => sent.is_some(),
        () = liveness.watch(&attachment) => false,
    };
    // The room hears of it at once, and a shutdown waits for this connection's share.
    let share = attachment.detach();
    if let (true, Ok(stream)) = (is_closed_by_room, sink.reunite(source)) {
        close(stream).await;
    }
    drop(share);
}

#[derive(Default)]
struct Liveness {
    was_heard: AtomicBool,
    wants_ping: AtomicBool,
}

impl Liveness {
    /// Ends when the connection has been silent for too long. A hidden tab's timers can stop, but its browser still
    /// answers pings.
    async fn watch(&self, attachment: &Attachment) {
        let mut silent = 0;
        while silent < SILENT_BEATS {
            sleep(BEAT).await;
            silent = if self.was_heard.swap(false, Relaxed) { 0 } else { silent + 1 };
            if silent > 0 {
                self.wants_ping.store(true, Relaxed);
                attachment.wake();
            }
        }
    }
}

async fn read(source: &mut SplitStream<WebSocket>, attachment: &Attachment, liveness: &Liveness) {
    while let Some(Ok(message)) = source.next().await {
        liveness.was_heard.store(true, Relaxed);
        match message {
            Message::Text(text) => attachment.with(|room, id, now| room.hear_text(id, &text, now)),
            Message::Binary(bytes) => attachment.with(|room, id, now| room.hear_bytes(id, &bytes, now)),
            Message::Ping(_) | Message::Pong(_) => attachment.with(|room, id, now| room.hear_ping(id, now)),
            Message::Close(_) => return,
        }
    }
}

/// Gives `Some` once the room's last message has been sent, and `None` if the connection fails before that.
async fn write(
    sink: &mut SplitSink<WebSocket, Message>,
    attachment: &Attachment,
    liveness: &Liveness,
) -> Option<()> {
    loop {
        let (message, is_last) = match attachment.poll() {
            Some(Outgoing::Text(message)) => (text(&message), matches!(message, ServerMessage::Closed(_))),
            Some(Outgoing::Bytes(bytes)) => (Message::binary(bytes), false),
            None if liveness.wants_ping.swap(false, Relaxed) => (Message::Ping(Vec::new().into()), false),
            None => {
                attachment.woken().await;
                continue;
            }
        };
        timeout(LONGEST_WRITE, sink.send(message)).await.ok()?.ok()?;
        if is_last {
            return Some(());
        }
    }
}
