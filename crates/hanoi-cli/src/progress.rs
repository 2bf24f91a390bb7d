//! Progress bars. They draw on stderr, and only when that is a terminal.

use crate::output;
use hanoi_messages::say;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Fewer lines or bytes than this are over too soon for a bar.
pub const LONG: u64 = 1 << 23;

/// A bar for so many lines, if they go into a file. A pipe's reader may be using the terminal.
pub fn writing(lines: Option<u128>) -> ProgressBar {
    match lines.and_then(|lines| u64::try_from(lines).ok()) {
        lines if !output::is_a_file() || lines.is_some_and(|lines| lines < LONG) => {
            ProgressBar::hidden()
        }
        Some(lines) => bar(
            Some(lines),
            &say!("progress-moves-of", done = "{human_pos}", all = "{human_len}", time = "{eta}"),
        ),
        None => bar(None, &say!("progress-moves", done = "{human_pos}")),
    }
}

/// A bar for an input of so many bytes, which a pipe does not tell.
pub fn reading(bytes: Option<u64>) -> ProgressBar {
    match bytes {
        Some(_) => bar(
            bytes,
            &say!("progress-bytes-of", done = "{bytes}", all = "{total_bytes}", time = "{eta}"),
        ),
        None => bar(None, &say!("progress-bytes", done = "{bytes}")),
    }
}

fn bar(length: Option<u64>, words: &str) -> ProgressBar {
    let gauge = if length.is_some() { "{wide_bar}" } else { "{spinner}" };
    let style =
        ProgressStyle::with_template(&format!("{gauge} {words}")).expect("the template is valid");
    length
        .map_or_else(ProgressBar::no_length, ProgressBar::new)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// A bar for so many programs.
pub fn files(count: usize) -> ProgressBar {
    ticking(bar(Some(count as u64), "{pos}/{len}"))
}

/// A sign of life, with a message.
pub fn spinner() -> ProgressBar {
    ticking(bar(None, "{msg}"))
}

fn ticking(bar: ProgressBar) -> ProgressBar {
    if !bar.is_hidden() {
        bar.enable_steady_tick(std::time::Duration::from_millis(200));
    }
    bar
}
