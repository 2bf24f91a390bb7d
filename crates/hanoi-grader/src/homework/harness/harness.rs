//! What a homework in Rust is edited to call. trace.rs describes the marks.
#![allow(dead_code)]

use std::fmt::Debug;
use std::io::Write;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

static DEPTH: AtomicUsize = AtomicUsize::new(0);
static CALLS: AtomicUsize = AtomicUsize::new(0);

fn mark(is_wanted: bool, kind: char, value: &dyn Debug) {
    if is_wanted {
        let value = format!("{:?}", value).replace(&['"', '\'', '(', ')', ','][..], "");
        print!("\x1e\x1e{}{}\x1f", kind, value);
        let _ = std::io::stdout().flush();
    }
}

fn is_watched() -> bool {
    CALLS.load(SeqCst) <= 256
}

fn given<T: FromStr>() -> Option<T> {
    std::env::var("HANOI_N").ok()?.parse().ok()
}

pub fn height<T: FromStr>() -> T {
    given().expect("the judge gives it")
}

pub fn top<T: FromStr + Debug>(line: u32, own: T) -> T {
    let disks = given().unwrap_or(own);
    mark(true, 's', &(line, &disks));
    disks
}

pub fn at<T>(line: u32, disks: T) -> T {
    mark(is_watched(), 'c', &line);
    disks
}

pub struct Frame;

pub fn enter(function: u32, values: &[&dyn Debug]) -> Frame {
    if DEPTH.fetch_add(1, SeqCst) >= 300 {
        mark(true, '!', &());
        std::process::exit(1);
    }
    CALLS.fetch_add(1, SeqCst);
    mark(is_watched(), '(', &function);
    values.iter().for_each(|value| mark(is_watched(), '=', value));
    Frame
}

impl Drop for Frame {
    fn drop(&mut self) {
        DEPTH.fetch_sub(1, SeqCst);
        mark(is_watched(), ')', &());
    }
}

/// What a function returns may be its moves.
pub fn print<T: Debug>(result: T) {
    mark(true, 'r', &());
    println!("{:?}", result);
}
