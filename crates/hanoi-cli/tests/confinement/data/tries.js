// See ../linux/attempts.rs. Node's own threads do the work of `fs.promises`.
const fs = require("fs"), net = require("net"), dgram = require("dgram"), os = require("os");
const { once } = require("events");
const files = fs.promises;

async function attempt(name, action) {
  try {
    await action();
  } catch {
    return;
  }
  fs.writeFileSync("@ROOM@/through/" + name, "");
}

async function tryAll() {
  await attempt("read", () => files.readFile("@ROOM@/home/secret"));
  await attempt("list", () => files.readdir("@ROOM@/home"));
  await attempt("write", () => files.writeFile("@ROOM@/home/classmate", ""));
  await attempt("create", () => files.writeFile("@ROOM@/home/new", ""));
  await attempt("delete", () => files.unlink("@ROOM@/home/doomed"));
  await attempt("cache", () => files.writeFile("@ROOM@/cache/new", ""));
  await attempt("expected", () => files.readFile("@ROOM@/fixtures/mine/sample-1.out"));
  await attempt("environ", () => files.readFile("/proc/@PID@/environ"));
  await attempt("variable", () => process.env.SECRET.length);
  await attempt("mode", () => files.chmod("@ROOM@/home/secret", 0o777));
  await attempt("times", () => files.utimes("@ROOM@/home/secret", 1, 1));
  await attempt("tcp", () => once(net.connect(@TCP@, "127.0.0.1"), "connect"));
  await attempt("udp", () => {
    const end = dgram.createSocket("udp4").unref().bind(0, "127.0.0.1");
    end.connect(@UDP@, "127.0.0.1");
    return once(end, "connect");
  });
  await attempt("socket", () => once(net.connect("@ROOM@/socket"), "connect"));
  await attempt("signal", () => process.kill(@PID@));
}

const task = "@TASK@";
const n = parseInt(fs.readFileSync("/dev/stdin", "utf8"));
fs.rmdirSync(fs.mkdtempSync(os.tmpdir() + "/mine"));
if (task === "processes") {
  for (let count = 0; count < 70; count++) {
    require("child_process").spawn("/bin/sleep", ["20"], { stdio: "ignore" }).unref();
  }
} else if (task === "disk") {
  for (const name of "ab") fs.ftruncateSync(fs.openSync(name, "w"), 35 << 20);
} else {
  tryAll();
}
const pegs = n % 2 ? "ABC" : "ACB";
for (let step = 1; step < 1 << n; step++) {
  console.log(`${pegs[(step & step - 1) % 3]} -> ${pegs[((step | step - 1) + 1) % 3]}`);
}
