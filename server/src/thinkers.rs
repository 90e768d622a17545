//! Threads for long work, such as a bot's thinking, away from the sockets' threads. Addresses take turns at them.

use std::collections::HashMap;
use std::io;
use std::sync::{Arc, Mutex, Weak};

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Semaphore;

use crate::address::Address;
use crate::quota::lock;

/// One core is left to the sockets, where there is more than one.
fn thread_count() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1))
}

pub fn runtime() -> io::Result<Runtime> {
    // Only Linux gives each thread a priority of its own. The sockets then come first whenever a core is short.
    let give_way = || {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
    };
    Builder::new_multi_thread()
        .worker_threads(thread_count())
        .thread_name("thinker")
        .on_thread_start(give_way)
        .build()
}

pub struct Thinkers {
    runtime: Handle,
    threads: Arc<Semaphore>,
    /// Each address has only so many jobs waiting for a thread, and its other jobs wait for those.
    addresses: Mutex<HashMap<Address, Weak<Semaphore>>>,
}

/// One address's way to the threads. Semaphores serve in the order of asking, which makes the turns fair.
pub struct Queue {
    runtime: Handle,
    threads: Arc<Semaphore>,
    own: Arc<Semaphore>,
}

impl Thinkers {
    pub fn new(runtime: &Runtime) -> Self {
        let threads = Arc::new(Semaphore::new(runtime.metrics().num_workers()));
        Self { runtime: runtime.handle().clone(), threads, addresses: Mutex::default() }
    }

    pub fn queue(&self, address: Address) -> Queue {
        let mut addresses = lock(&self.addresses);
        addresses.retain(|_, own| own.strong_count() > 0);
        let own = addresses.get(&address).and_then(Weak::upgrade);
        let own =
            own.unwrap_or_else(|| Semaphore::new(self.runtime.metrics().num_workers().div_ceil(2)).into());
        addresses.insert(address, Arc::downgrade(&own));
        Queue { runtime: self.runtime.clone(), threads: self.threads.clone(), own }
    }
}

impl Queue {
    /// Gives `None` if the job has panicked.
    pub async fn run<T: Send + 'static>(&self, job: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let _turn = self.own.acquire().await.ok()?;
        let _thread = self.threads.acquire().await.ok()?;
        self.runtime.spawn(async { job() }).await.ok()
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn an_address_with_many_jobs_does_not_keep_another_waiting() {
        let thinking = Builder::new_multi_thread().worker_threads(1).build().unwrap();
        let (thinkers, order) = (Thinkers::new(&thinking), Arc::new(Mutex::new(Vec::new())));
        let jobs = [1, 1, 1, 1, 2, 2].map(|host: u8| {
            let (queue, order) = (thinkers.queue(IpAddr::from([192, 0, 2, host]).into()), order.clone());
            async move { queue.run(move || lock(&order).push(host)).await }
        });
        // Every job has asked before the first can end.
        let (open, gate) = std::sync::mpsc::channel();
        thinking.spawn(async move { gate.recv() });
        Builder::new_current_thread().build().unwrap().block_on(async {
            let tasks = jobs.map(tokio::spawn);
            tokio::spawn(async move { open.send(()) });
            for task in tasks {
                task.await.unwrap();
            }
        });
        assert_eq!(*lock(&order), [1, 2, 1, 2, 1, 1]);
    }
}
