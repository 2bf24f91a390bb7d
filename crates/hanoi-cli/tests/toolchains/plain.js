for (const n of require("fs").readFileSync("/dev/stdin", "utf8").match(/\d+/g)) {
  console.log(String(3n ** BigInt(n) - 1n));
}
