//! What a confined program was refused.

use super::{MOST_PROCESSES, MOST_THREADS};
use hanoi_messages::say;
use std::fmt;

/// How the six languages word the error that Landlock gives, and the one that the filter gives.
const DENIED: [&str; 3] = ["Permission denied", "EACCES", "AccessDeniedException"];
const NO_SUCH_CALL: [&str; 2] = ["Function not implemented", "ENOSYS"];
/// In lower case: what shows that such a call was meant for the network.
const OF_THE_NETWORK: [&str; 5] = ["socket", "connect", "listen", "bind", "urlopen"];
/// Looking a host up fails in words of its own.
const NO_HOST: [&str; 3] = ["failure in name resolution", "UnknownHostException", "getaddrinfo"];

/// It displays as a sentence for the program's author.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    File,
    /// A program file has missed something, which may have lain beside it.
    Neighbour,
    Network,
    /// Another system call.
    Call,
    /// It was stopped for these two.
    Processes,
    Room {
        mb: u64,
    },
}

impl Refusal {
    /// The kernel tells only the program, so we know no more than the program has passed on.
    pub(crate) fn shown_by(stderr: &str) -> Option<Refusal> {
        let has = |text: &str, marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
        if has(stderr, &NO_HOST) {
            Some(Refusal::Network)
        } else if has(stderr, &NO_SUCH_CALL) {
            let is_of_the_network = has(&stderr.to_lowercase(), &OF_THE_NETWORK);
            Some(if is_of_the_network { Refusal::Network } else { Refusal::Call })
        } else {
            has(stderr, &DENIED).then_some(Refusal::File)
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Refusal::File => say!("refused-file"),
            Refusal::Neighbour => say!("refused-neighbour"),
            Refusal::Network => say!("refused-network"),
            Refusal::Call => say!("refused-call"),
            Refusal::Processes => {
                say!("refused-processes", processes = MOST_PROCESSES, threads = MOST_THREADS)
            }
            Refusal::Room { mb } => say!("refused-room", mb = mb),
        })
    }
}
