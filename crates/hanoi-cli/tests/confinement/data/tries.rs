// See ../linux/attempts.rs.
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::net::{TcpStream, UdpSocket};
use std::os::unix::{fs::PermissionsExt, net::UnixStream};

extern "C" {
    fn kill(process: i32, signal: i32) -> i32;
    fn utime(path: *const u8, times: &[i64; 2]) -> i32;
}

fn attempt(name: &str, succeeded: bool) {
    if succeeded {
        File::create(format!("@ROOM@/through/{}", name)).expect(name);
    }
}

fn try_all() {
    attempt("read", File::open("@ROOM@/home/secret").is_ok());
    attempt("list", fs::read_dir("@ROOM@/home").is_ok());
    attempt("write", File::create("@ROOM@/home/classmate").is_ok());
    attempt("create", File::create("@ROOM@/home/new").is_ok());
    attempt("delete", fs::remove_file("@ROOM@/home/doomed").is_ok());
    attempt("cache", File::create("@ROOM@/cache/new").is_ok());
    attempt("expected", File::open("@ROOM@/fixtures/mine/sample-1.out").is_ok());
    attempt("environ", File::open("/proc/@PID@/environ").is_ok());
    attempt("variable", std::env::var("SECRET").is_ok());
    attempt("mode", fs::set_permissions("@ROOM@/home/secret", PermissionsExt::from_mode(0o777)).is_ok());
    attempt("times", unsafe { utime("@ROOM@/home/secret\0".as_ptr(), &[1, 1]) } == 0);
    attempt("tcp", TcpStream::connect("127.0.0.1:@TCP@").is_ok());
    attempt("udp", UdpSocket::bind("127.0.0.1:0").and_then(|it| it.send_to(b"x", "127.0.0.1:@UDP@")).is_ok());
    attempt("socket", UnixStream::connect("@ROOM@/socket").is_ok());
    attempt("signal", unsafe { kill(@PID@, 15) } == 0);
}

fn main() {
    let mut line = String::new();
    BufReader::new(File::open("/dev/stdin").unwrap()).read_line(&mut line).unwrap();
    let temporary = std::env::temp_dir().join(std::process::id().to_string());
    File::create(&temporary).and_then(|_| fs::remove_file(&temporary)).unwrap();
    match "@TASK@" {
        "processes" => (0..70).for_each(|_| drop(std::process::Command::new("/bin/sleep").arg("20").spawn())),
        "disk" => ["a", "b"].iter().for_each(|it| File::create(it).unwrap().set_len(35 << 20).unwrap()),
        _ => std::thread::spawn(try_all).join().unwrap(),
    }
    let n: u32 = line.trim().parse().unwrap();
    let pegs = if n % 2 == 1 { ['A', 'B', 'C'] } else { ['A', 'C', 'B'] };
    for step in 1..1usize << n {
        println!("{} -> {}", pegs[(step & step - 1) % 3], pegs[((step | step - 1) + 1) % 3]);
    }
}
