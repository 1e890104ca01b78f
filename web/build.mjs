// Bundles the page into one file:  node web/build.mjs MODULE.wasm PAGE.html
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { argv } from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { readLessons } from "./lesson/read.mjs";

const MOST_BYTES = 1_000_000;
const BUNDLED = ["preact", "gifenc", "chardet"];

const here = dirname(fileURLToPath(import.meta.url));
const read = (path) => readFileSync(join(here, path), "utf8");

function bundle(entry, constants = {}) {
  return buildSync({
    entryPoints: [join(here, entry)],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    target: ["chrome90", "firefox113", "safari16"],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
  }).outputFiles[0].text;
}

/** Browsers before 2024 lack light-dark(), so the dark colours move to a rule of their own. */
function withThemes(style) {
  const pair = /(--[\w-]+): ?light-dark\((#\w+), ?(#\w+)\)/g;
  const dark = [...style.matchAll(pair)].map(([, name, , colour]) => `${name}:${colour}`);
  return `${style.replace(pair, "$1:$2")}:root.dark{color-scheme:dark;${dark.join(";")}}`;
}

const parts = {
  style: withThemes(bundle("style.css")),
  script: bundle("shell/App.tsx", {
    BUILT_WORKER: bundle("engine/worker.ts", { BUILT_MODULE: gzipSync(readFileSync(argv[2]), { level: 9 }).toString("base64") }),
    BUILT_LESSONS: JSON.stringify(readLessons(join(here, "../docs"))),
  }),
  licences: [
    `nqueens\n${read("../LICENSE")}`,
    ...BUNDLED.map((name) => `${name}\n${read(`../node_modules/${name}/${name === "gifenc" ? "LICENSE.md" : "LICENSE"}`)}`),
  ].join("\n"),
};
// Only a byte order mark outranks a server that says its pages are GBK or Latin-1.
const page = Buffer.from("\uFEFF" + read("page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name]));
if (page.length >= MOST_BYTES) throw new Error(`the page has ${page.length} bytes, and must stay under ${MOST_BYTES}`);
writeFileSync(argv[3], page);
