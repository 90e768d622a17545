//! Takes TCP connections, and serves HTTP on each.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

use crate::address::Address;
use crate::limits::Limits;
use crate::quota::{Quota, Share};

/// A proxy must be the one to close an idle connection, or a request of its can be lost. Caddy keeps one for two
/// minutes. `axum::serve` has no setting for this.
const KEEP_ALIVE: Duration = Duration::from_secs(130);
const BACKLOG: i32 = 1024;
/// The files that are left for the page, Redis and the logs.
const SPARE_FILES: u32 = 128;

/// Where a request's TCP connection comes from. That counts against the limits for as long as this is kept.
#[derive(Clone)]
pub struct Peer {
    pub address: Address,
    _share: Arc<Share>,
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this option would let two servers have one port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

pub fn bind(port: u16, lan: bool) -> io::Result<TcpListener> {
    if !lan {
        return listen((Ipv4Addr::LOCALHOST, port).into());
    }
    // The first takes IPv4 too. It fails on a machine that has no IPv6.
    listen((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|_| listen((Ipv4Addr::UNSPECIFIED, port).into()))
}

/// The addresses that others on the network can type, with IPv4 first.
pub fn network_addresses(port: u16) -> impl Iterator<Item = SocketAddr> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| !interface.is_loopback() && !interface.is_link_local());
    interfaces.sort_by_key(|interface| interface.ip().is_ipv6());
    interfaces.into_iter().map(move |interface| (interface.ip(), port).into())
}

/// Raises the process's limit on open files as far as it goes, and returns that. It often starts at 1,024.
#[cfg(unix)]
fn most_files() -> u32 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let limit = getrlimit(Resource::Nofile);
    // macOS has no maximum, and refuses more than this.
    _ = setrlimit(
        Resource::Nofile,
        Rlimit { current: limit.maximum.or(limit.current.max(Some(10_240))), ..limit },
    );
    getrlimit(Resource::Nofile).current.and_then(|files| files.try_into().ok()).unwrap_or(u32::MAX)
}

#[cfg(not(unix))]
fn most_files() -> u32 {
    u32::MAX
}

pub async fn serve(listener: TcpListener, router: Router, limits: Limits, proxied: bool) {
    let most = limits.sockets.min(most_files().saturating_sub(SPARE_FILES));
    if most < limits.connections {
        tracing::warn!(
            "only {most} sockets can be open, by the limit `sockets` or the system's on open files"
        );
    }
    // Behind a proxy, every socket is the proxy's.
    let sockets = Quota::new(most, if proxied { most } else { limits.sockets_per_address });
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // The system is short of something, and trying again at once would only spin.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let address = Address::from(from.ip());
        let Ok(share) = sockets.take_one(address) else { continue };
        _ = stream.set_nodelay(true);
        let (peer, router) =
            (Peer { address, _share: share.into() }, TowerToHyperService::new(router.clone()));
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer.clone());
            router.call(request)
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(KEEP_ALIVE).max_buf_size(64 << 10);
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}
