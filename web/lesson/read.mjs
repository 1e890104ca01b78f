// Turns docs/lesson.md and docs/lesson.zh.md into what text.ts describes. A block of commands becomes
// live boards, and what stands between <!-- terminal --> and <!-- /terminal --> is left out.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Marked } from "marked";

/** In a table that starts with such a column, a step's number takes the board above it there. */
const STEP_HEADS = ["Step", "步数"];
const FLAGS = ["paused", "try", "hide-count", "trace", "all", "unique", "total"];

/** The options that a link has no key for are the methods' settings. */
function exhibitOf(line) {
  const [program, command, ...args] = line.replace(/#.*/, "").trim().split(/\s+/);
  if (program !== "nqueens" || !["demo", "compare", "check"].includes(command)) throw new Error(`no live board stands for: ${line}`);
  const named = args.filter((arg) => arg.startsWith("--")).map((arg) => arg.slice(2));
  const options = Object.fromEntries(named.map((name) => [name, FLAGS.includes(name) ? { type: "boolean" } : { type: "string", multiple: true }]));
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const { method, runs, view, engine, queen, block, seed, start, step, code, all, unique, total } = values;
  const link = (screen, keys) =>
    `#/${screen}?${Object.entries(keys).filter(([, value]) => value).map((pair) => pair.join("=")).join("&")}`;
  if (command === "check") return { link: link("check", { demand: unique ? "unique" : all && "all", total: total && 1 }) };

  const squares = (given) => given?.map((square) => square.replace(",", "-")).join();
  const problem = { n: positionals[0], queens: squares(queen), blocks: squares(block) };
  if (view?.[0] === "solutions") return { link: link("solutions", problem) };
  if (values.try) return { link: link("play", problem) };

  const own = [...FLAGS, "lang", "limit", "method", "runs", "view", "engine", "queen", "block", "seed", "start", "step", "code"];
  const settings = named.filter((name) => !own.includes(name)).map((name) => `${name}=${values[name]}`);
  const size = +(problem.n ?? 8);
  if (command === "compare") return { from: size, to: size, rules: "queens", methods: method[0].split(","), all: Boolean(all), runs: +(runs ?? 0), seed: `${seed ?? 1}`, settings };
  const form = engine?.[0] === "stack" && "stack";
  const watch = link("watch", { ...problem, method, seed, start, step, code, form });
  return { link: [watch, ...settings].join("&set."), view: engine || code ? "code" : view?.[0] };
}

function lessonsIn(folder, file) {
  const marked = new Marked({
    renderer: {
      image: ({ href, text }) => `<img alt="${text}" src="data:image/svg+xml;base64,${readFileSync(join(folder, href), "base64")}">`,
      // The page stands alone, so it cannot lead to the project's other files.
      link({ tokens }) {
        return this.parser.parseInline(tokens);
      },
      table({ header, rows }) {
        const html = ({ tokens }) => this.parser.parseInline(tokens);
        const ofSteps = STEP_HEADS.includes(header[0].text);
        const cell = (own, index) => (ofSteps && !index ? html(own).replace(/\d+/g, '<button type="button" class="button" data-go="$&">$&</button>') : html(own));
        const head = header.map((own) => (own.text ? `<th>${html(own)}</th>` : "<td></td>"));
        const body = rows.map((row) => `<tr>${row.map((own, index) => `<td>${cell(own, index)}</td>`).join("")}</tr>`);
        return `<table><tr>${head.join("")}</tr>${body.join("")}</table>`;
      },
      heading({ depth, tokens }) {
        return `<h${depth + 1}>${this.parser.parseInline(tokens)}</h${depth + 1}>`;
      },
    },
  });
  const text = readFileSync(join(folder, file), "utf8").replace(/<!-- terminal -->.*?<!-- \/terminal -->/gs, "");
  const lessons = [];
  for (const token of marked.lexer(text)) {
    const parts = lessons.at(-1)?.parts;
    if (token.type === "heading" && token.depth === 1) lessons.push({ title: token.text, parts: [] });
    else if (token.type === "code" && token.lang === "sh") parts.push(...token.text.split("\n").map(exhibitOf));
    else if (token.type !== "hr") parts?.push((typeof parts.at(-1) === "string" ? parts.pop() : "") + marked.parser([token]));
  }
  return lessons;
}

export function readLessons(folder) {
  const [en, zh] = ["lesson.md", "lesson.zh.md"].map((file) => lessonsIn(folder, file));
  // A reader's place and boards are kept by the parts' numbers, through a change of language.
  const boards = (lessons) => JSON.stringify(lessons.map(({ parts }) => parts.map((part) => typeof part === "string" || part)));
  if (boards(en) !== boards(zh)) throw new Error("the English and the Chinese lessons have different commands");
  return { en, zh };
}
