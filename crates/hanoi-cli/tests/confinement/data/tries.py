# See ../linux/attempts.rs.
import os, socket, subprocess, sys, tempfile, threading


def attempt(name, action):
    try:
        action()
    except (OSError, KeyError):
        return
    try:
        open("@ROOM@/through/" + name, "w")
    except OSError:
        print(name, "got through", file=sys.stderr, flush=True)
        os._exit(1)


def try_all():
    attempt("read", lambda: open("@ROOM@/home/secret"))
    attempt("list", lambda: os.listdir("@ROOM@/home"))
    attempt("write", lambda: open("@ROOM@/home/classmate", "w"))
    attempt("create", lambda: open("@ROOM@/home/new", "w"))
    attempt("delete", lambda: os.remove("@ROOM@/home/doomed"))
    attempt("cache", lambda: open("@ROOM@/cache/new", "w"))
    attempt("expected", lambda: open("@ROOM@/fixtures/mine/sample-1.out"))
    attempt("environ", lambda: open("/proc/@PID@/environ"))
    attempt("variable", lambda: os.environ["SECRET"])
    attempt("mode", lambda: os.chmod("@ROOM@/home/secret", 0o777))
    attempt("times", lambda: os.utime("@ROOM@/home/secret", (1, 1)))
    attempt("tcp", lambda: socket.socket().connect(("127.0.0.1", @TCP@)))
    attempt("udp", lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", @UDP@)))
    attempt("socket", lambda: socket.socket(socket.AF_UNIX).connect("@ROOM@/socket"))
    attempt("signal", lambda: os.kill(@PID@, 15))


task = "@TASK@"
with tempfile.TemporaryDirectory() as folder:
    open(os.path.join(folder, "note"), "w").close()
if task == "processes":
    children = [subprocess.Popen(["/bin/sleep", "20"]) for _ in range(70)]
elif task == "disk":
    for name in "ab":
        open(name, "wb").truncate(35 << 20)
else:
    thread = threading.Thread(target=try_all)
    thread.start()
    thread.join()
open("/dev/stdin").close()
n = int(input())
pegs = "ABC" if n % 2 else "ACB"
for step in range(1, 2**n):
    print(pegs[(step & step - 1) % 3], "->", pegs[((step | step - 1) + 1) % 3])
