// The worker: runs the C of src/web, whose every answer is one JSON value. It reads no Blob, as
// WebKit forbids that to the worker of a page opened from disk.
import { analyse } from "chardet";
import type { Reply, Request, Source } from "./calls";
import { gifCalls } from "./gif";

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _initialize(): void;
  malloc(bytes: number): number;
  free(at: number): void;
  prepare(chinese: boolean): void;
  finish(): void;
}

const PROGRESS_EVERY_MS = 50;
const LEAST_READ = 1 << 20;
const SAMPLE = 1 << 16;
/** What students' programs print. A few boards are too little text to tell GBK from its neighbours. */
const EXPECTED = ["UTF-8", "UTF-16LE", "UTF-16BE", "GB18030"];
/** chardet's confidence where the bytes merely do not rule an encoding out. */
const POSSIBLE = 10;

let c: Exports;
let answer = "";
let file = new Uint8Array();
let fileDecoder = new TextDecoder();
let unread = new Uint8Array();
let fileSize = 0;
let reportedAt = 0;

const decoder = new TextDecoder();
const bytes = (at: number, length?: number): Uint8Array => new Uint8Array(c.memory.buffer, at, length);
const reply = (message: Reply): void => postMessage(message);

/** As an nq_progress_fn that never stops the work: the page does that by ending the worker. */
function report(done: number): true {
  if (performance.now() - reportedAt < PROGRESS_EVERY_MS) return true;
  reportedAt = performance.now();
  reply({ done });
  return true;
}

const imports = {
  wasi_snapshot_preview1: {
    clock_time_get(_clock: number, _precision: bigint, at: number): number {
      new DataView(c.memory.buffer).setBigUint64(at, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
  },
  page: {
    page_report: report,
    page_refuse(at: number): never {
      throw new Error(new TextDecoder().decode(bytes(at, bytes(at).indexOf(0))));
    },
    page_hear(at: number, length: number): true {
      answer += decoder.decode(bytes(at, length), { stream: true });
      return true;
    },
    page_feed(at: number, room: number): number {
      while (!unread.length && file.length) {
        report(1 - file.length / fileSize);
        unread = new TextEncoder().encode(fileDecoder.decode(file.subarray(0, LEAST_READ), { stream: file.length > LEAST_READ }));
        file = file.subarray(LEAST_READ);
      }
      const given = unread.subarray(0, room);
      unread = unread.subarray(room);
      bytes(at, room).set(given);
      return given.length;
    },
  },
};

async function load(): Promise<void> {
  const gzipped = new Response(Uint8Array.from(atob(BUILT_MODULE), (character) => character.charCodeAt(0))).body;
  const module = await new Response(gzipped?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  c = (await WebAssembly.instantiate(module, imports)).instance.exports as unknown as Exports;
  c._initialize();
}

/** Makes it what page_feed gives, in UTF-8. True if its encoding is a guess. */
function open({ data, encoding }: Source): boolean {
  file = typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
  const best = analyse(file.subarray(0, SAMPLE)).find(({ name }) => EXPECTED.includes(name));
  const unicode = typeof data === "string" ? "UTF-8" : best?.name.startsWith("UTF") && best.confidence > POSSIBLE && best.name;
  [fileSize, unread, fileDecoder] = [file.length, new Uint8Array(), new TextDecoder(unicode || encoding || best?.name)];
  return !encoding && !fileDecoder.encoding.startsWith("utf");
}

/** A string is copied in, and a Source is opened. */
function callC({ name, values, language }: Request): unknown {
  const copies: number[] = [];
  const given = values.map((value) => {
    if (typeof value === "object") return open(value as Source);
    if (typeof value !== "string") return value;
    const text = new TextEncoder().encode(`${value}\0`);
    const at = c.malloc(text.length);
    bytes(at, text.length).set(text);
    copies.push(at);
    return at;
  });
  const stack = c.__stack_pointer.value as number;
  try {
    answer = "";
    c.prepare(language === "zh");
    Reflect.apply(Reflect.get(c, name) as () => void, undefined, given);
    c.finish();
    return JSON.parse(answer);
  } finally {
    c.__stack_pointer.value = stack; // a refusal leaves the C's functions without popping their frames
    for (const at of copies) c.free(at);
  }
}

function serve(request: Request): Reply {
  const own = Reflect.get(gifCalls, request.name) as ((...values: unknown[]) => unknown) | undefined;
  return { value: own ? own(...request.values) : callC(request) };
}

const loaded = load();
onmessage = ({ data }: MessageEvent<Request>) =>
  void loaded
    .then(() => serve(data))
    .catch((error: Error) => ({ error: error.message }))
    .then(reply);
