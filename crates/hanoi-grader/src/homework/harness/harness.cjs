// Loaded before a homework in JavaScript.
const { readSync, writeSync } = require("fs");
const Module = require("module");
const { Readable } = require("stream");
const { inspect } = require("util");

// Node would wrap a printed array, and cut it off at a hundred items.
Object.assign(inspect.defaultOptions, { maxArrayLength: null, compact: true, breakLength: Infinity });

/** @returns {string} the next line of the input with its end, or nothing */
function nextLine() {
  const byte = Buffer.alloc(1);
  const bytes = [];
  while (byte[0] !== 10 && readSync(0, byte) > 0) bytes.push(byte[0]);
  return Buffer.from(bytes).toString();
}

// Input arrives as at a terminal, a line at a time, and an animation's pauses are taken out.
const { setTimeout: after, setInterval: every } = globalThis;
const stdin = new Readable({
  highWaterMark: 0,
  read: () => after(() => stdin.push(nextLine() || null), 1),
});
Object.defineProperty(process, "stdin", { value: Object.assign(stdin, { fd: 0 }) });
globalThis.setTimeout = (task, ms, ...rest) => after(task, ms / 1000, ...rest);
globalThis.setInterval = (task, ms, ...rest) => every(task, ms / 1000, ...rest);

// What a first program takes from a browser.
function prompt() {
  return nextLine().trim();
}

function write(...parts) {
  const text = parts.join("").replace(/<br\s*\/?>|<\/(p|div|li|h\d)>/gi, "\n");
  process.stdout.write(text.replace(/<\/?[a-z][a-z\d]*>/g, ""));
}

// Courses install these to read a line.
const standIns = {
  "prompt-sync": () => prompt,
  "readline-sync": { question: prompt, questionInt: () => parseInt(prompt()) },
};
const { require: load } = Module.prototype;
Module.prototype.require = function (name) {
  return standIns[name] || load.call(this, name);
};

Object.assign(globalThis, { prompt, alert: console.log });
globalThis.document = { write, writeln: (...parts) => write(...parts, "\n") };

// What a homework is edited to call. trace.rs describes the marks.
const height = Number(process.env.HANOI_N || 0);
const objects = new Map();
let stacks = [];
let board = "";
let depth = 0;
let calls = 0;

/** @param {string} text */
function mark(text, isWanted = calls <= 256) {
  if (isWanted) writeSync(1, `\x1e\x1e${text}\x1f`);
}

/** @param {unknown} value */
function shown(value) {
  if (Object(value) !== value) return String(value);
  if (!objects.has(value)) objects.set(value, `@${objects.size}`);
  return objects.get(value);
}

function markBoard() {
  if (calls > 256 || stacks.length === 0 || !stacks.every(Array.isArray)) return;
  const last = board;
  board = stacks.map((stack) => stack.map(shown).join(" ")).join(",");
  mark(`b${board}`, board !== last);
}

Object.assign(globalThis, {
  hanoi_height: () => height,
  hanoi_stack: (disks) => Array.from({ length: disks }, (_, at) => disks - at),
  hanoi_top(line, own) {
    mark(`s${line} ${shown(height || own)}`, true);
    return height || own;
  },
  hanoi_at(line, disks) {
    mark(`c${line}`);
    return disks;
  },
  hanoi_enter(number, ...values) {
    if (++depth > 300) {
      mark("!", true);
      process.exit(1);
    }
    if (calls++ === 0) stacks = values.slice(1);
    markBoard();
    mark(`(${number}`);
    if (calls <= 256) values.forEach((value) => mark(`=${shown(value)}`));
  },
  hanoi_leave() {
    depth--;
    markBoard();
    mark(")");
  },
  // What a function returns is its moves, if that is text or a list.
  hanoi_print(result) {
    if (!result || !result[Symbol.iterator]) return;
    const items = typeof result === "string" ? [result] : [...result];
    mark("r", true);
    items.forEach((item) => console.log(item));
  },
});
