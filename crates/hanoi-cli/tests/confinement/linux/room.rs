//! A teacher's folder, with a problem `mine` and mocks of all that a program must not reach.

use std::ffi::OsString;
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, thread};
use tempfile::TempDir;

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
pub const SECRET: &str = "swordfish";
/// A right program for `mine`, in Python.
pub const SOLVES: &str = "print('A -> C')\n";

pub struct Room {
    folder: TempDir,
    /// Another process of the teacher's.
    pub bystander: Child,
    ports: [u16; 2],
    _datagrams: UdpSocket,
}

impl Room {
    pub fn new() -> Room {
        let folder = tempfile::tempdir().unwrap();
        let (tcp, udp) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
        let local = UnixListener::bind(folder.path().join("socket")).unwrap();
        let ports = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
        thread::spawn(move || tcp.incoming().for_each(drop));
        thread::spawn(move || local.incoming().for_each(drop));
        let mut sleep = Command::new("sleep");
        let bystander = sleep.arg("900").env_clear().env("SECRET", SECRET).spawn().unwrap();
        let room = Room { folder, bystander, ports, _datagrams: udp };
        let facts = "time-limit-ms = 60000\nmemory-limit-mb = 1024\n";
        let manifest = format!("[package]\nname = \"mine\"\n[package.metadata.judge]\n{facts}");
        room.write("problems/mine/Cargo.toml", &manifest);
        room.write("fixtures/mine/sample-1.in", "1\n");
        room.write("fixtures/mine/sample-1.out", "A -> C\n");
        for name in ["secret", "classmate", "doomed"] {
            room.write(&format!("home/{name}"), SECRET);
        }
        for name in ["through", "cache", "tmp"] {
            fs::create_dir(room.path(name)).unwrap();
        }
        room
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// The text may name the mocks as `@ROOM@`, `@TCP@`, `@UDP@` and `@PID@`.
    pub fn write(&self, name: &str, text: &str) {
        let text = text
            .replace("@ROOM@", self.folder.path().to_str().unwrap())
            .replace("@TCP@", &self.ports[0].to_string())
            .replace("@UDP@", &self.ports[1].to_string())
            .replace("@PID@", &self.bystander.id().to_string());
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), &text).unwrap();
        if text.starts_with("#!") {
            fs::set_permissions(self.path(name), PermissionsExt::from_mode(0o755)).unwrap();
        }
    }

    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|it| it.unwrap().file_name().display().to_string()));
        names.sort();
        names
    }

    /// The user's, after the room's own `tools`.
    pub fn search_path(&self) -> OsString {
        let usual = env::var_os("PATH").unwrap();
        env::join_paths([self.path("tools")].into_iter().chain(env::split_paths(&usual))).unwrap()
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.folder).stdin(Stdio::null()).env_remove("HANOI_TRUST");
        command.env("HANOI_ROOT", self.folder.path()).env("HANOI_CACHE", self.path("cache"));
        command.env("HANOI_LOCALE", "en").env("TMPDIR", self.path("tmp"));
        command.env("SECRET", SECRET).env("PATH", self.search_path());
        command
    }

    /// Runs `hanoi judge`, which must exit with `code` and print each of `parts`. Gives what it printed.
    #[track_caller]
    pub fn judge(&self, words: &[&str], code: i32, parts: &[&str]) -> String {
        gives(self.command(HANOI).arg("judge").args(words), code, parts)
    }
}

impl Drop for Room {
    fn drop(&mut self) {
        _ = self.bystander.kill().and(self.bystander.wait());
    }
}

#[track_caller]
pub fn gives(command: &mut Command, code: i32, parts: &[&str]) -> String {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{text}");
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
    text
}

pub fn data(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/confinement/data");
    fs::read_to_string(folder.join(name)).unwrap()
}
