//! Shares work among the cores, and can clear them for one run.

use anyhow::Result;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, RwLock};
use std::thread;

static MACHINE: RwLock<()> = RwLock::new(());
static STARTED: AtomicUsize = AtomicUsize::new(0);
static ENDED: AtomicUsize = AtomicUsize::new(0);

pub fn count() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Hands out `items` in order, with their indices, until they end or `work` returns false.
pub fn share<T>(
    threads: usize,
    items: impl Iterator<Item = Result<T>> + Send,
    work: impl Fn(usize, T) -> Result<bool> + Sync,
) -> Result<()> {
    let (items, stopped) = (Mutex::new(items.enumerate().fuse()), AtomicBool::new(false));
    let next = || items.lock().expect("no holder panics").next();
    let worker = || {
        while !stopped.load(SeqCst)
            && let Some((index, item)) = next()
        {
            let goes_on = item.and_then(|item| work(index, item));
            stopped.fetch_or(!matches!(goes_on, Ok(true)), SeqCst);
            goes_on?;
        }
        Ok(())
    };
    thread::scope(|scope| {
        let others = Vec::from_iter((1..threads).map(|_| scope.spawn(worker)));
        let own = worker();
        others
            .into_iter()
            .map(|other| other.join().expect("no worker panics"))
            .fold(own, Result::and)
    })
}

/// Does some heavy work beside whatever else goes on, and says whether anything did.
pub fn in_company<T>(work: impl FnOnce() -> T) -> (T, bool) {
    let _turn = MACHINE.read();
    let before = STARTED.fetch_add(1, SeqCst);
    let joined_others = ENDED.load(SeqCst) != before;
    let result = work();
    ENDED.fetch_add(1, SeqCst);
    (result, joined_others || STARTED.load(SeqCst) != before + 1)
}

/// Does it once all work [`in_company`] has ended, and lets none begin.
pub fn alone<T>(work: impl FnOnce() -> T) -> T {
    let _turn = MACHINE.write();
    work()
}
