//! The API's own threads, so that a room's messages never wait behind a request.

use std::io;

use tokio::runtime::{Builder, Handle, Runtime};

/// Where each kind of work is started.
pub struct Threads {
    pub api: Handle,
    pub sockets: Handle,
}

pub fn runtime() -> io::Result<Runtime> {
    // On Linux these come after the sockets and before the bots. SQLite's threads begin from them, and so do the same.
    let give_way = || {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(5);
    };
    Builder::new_multi_thread().enable_all().thread_name("api").on_thread_start(give_way).build()
}
