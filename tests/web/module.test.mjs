// Runs the page's WebAssembly under Node, with a clock and no files, threads or terminal.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { hrtime } from "node:process";
import { test } from "node:test";
import { TextDecoder } from "node:util";

let answer = "";
let feed;
const decoder = new TextDecoder();
const bytes = (at, length) => new Uint8Array(c.memory.buffer, at, length);

const module = new WebAssembly.Module(readFileSync(new URL("../../build-wasm/page.wasm", import.meta.url)));
const c = new WebAssembly.Instance(module, {
  wasi_snapshot_preview1: {
    clock_time_get(clock, precision, at) {
      new DataView(c.memory.buffer).setBigUint64(at, hrtime.bigint(), true);
      return 0;
    },
  },
  page: {
    page_hear: (at, length) => void (answer += decoder.decode(bytes(at, length), { stream: true })),
    page_refuse: (at) => assert.fail(decoder.decode(bytes(at, bytes(at).indexOf(0)))),
    page_report: () => true,
    page_feed: () => feed(),
  },
}).exports;
c._initialize();

function copyIn(text) {
  const given = Buffer.from(`${text}\0`);
  const at = c.malloc(given.length);
  bytes(at, given.length).set(given);
  return at;
}

function call(name, ...values) {
  answer = "";
  c.prepare(false);
  c[name](...values.map((value) => (typeof value === "string" ? copyIn(value) : value)));
  c.finish();
  return JSON.parse(answer);
}

const count = (size, rules, plain, unique) => call("solutions_count", size, `${".".repeat(size * size)}:${rules}`, plain, unique).count;

test("the module counts by its own engine and by plain backtracking, under each of the rules", () => {
  for (const plain of [false, true]) assert.deepEqual([count(12, "queens", plain), count(11, "torus", plain), count(12, "super", plain)], ["14200", "88", "156"]);
  assert.equal(count(12, "queens", false, true), "1787");
});

test("the module's join gives the published counts", () => {
  assert.deepEqual([13, 14, 15, 16, 17].map((size) => count(size, "queens")), ["73712", "365596", "2279184", "14772512", "95815104"]);
});

test("an exception in mid answer does not spoil the next", () => {
  feed = () => assert.fail("the file has gone");
  assert.throws(() => call("check_file", false, 0, ":queens", "all", false), /has gone/);
  assert.equal(count(4, "queens"), "2");
});
