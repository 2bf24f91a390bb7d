// Loaded before a homework in JavaScript.
const { readSync } = require("fs");
const Module = require("module");
const { inspect } = require("util");

// Node would wrap a printed array, and cut it off at a hundred items.
Object.assign(inspect.defaultOptions, { maxArrayLength: null, compact: true, breakLength: Infinity });

// What a first program takes from a browser.
function prompt() {
  const byte = Buffer.alloc(1);
  let line = "";
  while (readSync(0, byte) > 0 && byte[0] !== 10) line += byte;
  return line.trim();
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
