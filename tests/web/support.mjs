// Drives build/nqueens.html from disk in Chromium, beside the command build/nqueens.
//
// Workers answer in any order and at any speed, so a test that is to pass every time keeps to `it`:
// what acts or reads once waits until the page has settled, and what asserts tries until it passes.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { env } from "node:process";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import axeCore from "axe-core";
import { chromium } from "playwright-core";

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const PAGE = new URL("../../build/nqueens.html", import.meta.url).href;
const PATIENCE_MS = Number(env.PATIENCE_MS ?? 60_000);

export const DESKTOP = { viewport: { width: 1920, height: 1080 }, colorScheme: "light" };
export const PHONE = { viewport: { width: 360, height: 700 }, colorScheme: "dark", isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 560 } };
export const PHONE_ON_SIDE = { ...PHONE, viewport: { width: 740, height: 340 } };

let launched;
const browser = () =>
  (launched ??= chromium.launch({
    executablePath: env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-background-networking"],
  }));
after(async () => (await launched)?.close());

/** The lines that the command prints. */
export function command(words, input) {
  const { stdout, stderr, error } = spawnSync(inProject("build/nqueens"), words.split(" "), { input, encoding: "utf8", maxBuffer: Infinity, env: { LC_ALL: "C.UTF-8" } });
  assert.ok(stdout, error ?? stderr);
  return stdout.trimEnd().split("\n");
}

/** Tries until the assertions pass. */
export async function eventually(assertions) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(15))
    try {
      return await assertions();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
}

/** Runs in the page, ahead of its script, and follows its calls to its workers. */
function followWorkers() {
  const workers = new Set();
  let asked = 0;
  window.Worker = class extends window.Worker {
    unanswered = 0;
    constructor(script) {
      super(script);
      workers.add(this);
      this.addEventListener("message", ({ data }) => "done" in data || this.unanswered--);
    }
    postMessage(message) {
      if (window.stalled?.test(`${message.name} ${message.values}`)) return;
      asked++;
      this.unanswered++;
      super.postMessage(message);
    }
    terminate() {
      workers.delete(this);
      super.terminate();
    }
  };
  window.hasSettled = async () => {
    if ([...workers].some(({ unanswered }) => unanswered)) return false;
    const before = asked;
    // An answer's effects run after the next frame, and may ask for more.
    for (let frames = 0; frames < 2; frames++) await new Promise((resolve) => requestAnimationFrame(() => window.setTimeout(resolve)));
    return asked === before;
  };
}

function visitor(page, device) {
  const settle = () => eventually(async () => assert.ok(await page.evaluate("hasSettled()"), "a worker is still busy"));
  const settled = (act) => async (...values) => {
    await settle();
    return act(...values);
  };
  const pressNow = (locator) => (device.hasTouch ? locator.tap() : locator.click());
  const press = settled(pressNow);
  const textsNow = (selector) => page.locator(selector).allTextContents();
  const it = {
    page,
    settle,
    press,
    async open(link) {
      await page.goto("about:blank");
      await page.goto(PAGE + link);
      await page.locator("main").waitFor();
    },
    button: (name, within = page) => press(within.getByRole("button", { name, exact: true })),
    /** Presses a button in the midst of work. */
    interrupt: (name) => pressNow(page.getByRole("button", { name, exact: true })),
    /** The calls that match, as "name value,value", are never answered. So work lasts until it is
     * given up, however fast the machine is. */
    stall: (pattern) => page.evaluate((own) => (window.stalled = own), pattern),
    /** Makes the puzzles that the page draws by chance the same in every run. */
    loadDice: () =>
      page.evaluate(() => {
        let state = 1;
        Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
      }),
    reload: settled(() => page.reload()),
    /** Playwright's goBack would take a late rewriting of the address for its arrival. */
    back: settled(() =>
      page.evaluate(() => new Promise((resolve) => {
        window.addEventListener("popstate", () => resolve(), { once: true });
        window.history.back();
      })),
    ),
    fill: settled((locator, text) => locator.fill(text)),
    /** One straight after another. */
    keys: settled(async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    }),
    option: (name) => press(page.getByRole("radio", { name, exact: true })),
    choose: settled((name, value) => page.getByRole("combobox", { name, exact: true }).selectOption(value)),
    square: (row, column) => press(page.locator(`[role=row]:nth-child(${row}) > :nth-child(${column})`).first()),
    texts: settled(textsNow),
    count: settled((selector) => page.locator(selector).count()),
    attributes: settled((selector, name) => page.locator(selector).evaluateAll((all, own) => all.map((element) => element.getAttribute(own)), name)),
    shows: (selector, wanted) =>
      eventually(async () => (wanted instanceof RegExp ? assert.match : assert.equal)((await textsNow(selector)).join("|"), wanted)),
    atStep: (step) => page.locator(`.story[data-step="${step}"]`).first().waitFor(),
    slideTo: (step) => it.fill(page.getByRole("slider"), String(step)),
    addressIs: (link) => eventually(async () => assert.equal(await page.evaluate("location.hash"), link)),
    /** As "1,5" and so on. */
    queens: async () => (await it.attributes(".stage .board", "aria-label"))[0].match(/\d+,\d+/g) ?? [],
    tab: (name) => press(page.locator("header").getByRole("link", { name, exact: true })),
    /** What Chromium gives a screen reader: a line for each thing with a name or a voice, as in
     * `button "Undo" disabled` or `status polite: Solved!`. */
    async spoken() {
      const session = await page.context().newCDPSession(page);
      const { nodes } = await session.send("Accessibility.getFullAXTree");
      await session.detach();
      const byId = new Map(nodes.map((node) => [node.nodeId, node]));
      const text = (node) => (node.role?.value === "StaticText" ? node.name.value : node.childIds.map((id) => byId.get(id)).filter(Boolean).map(text).join(" ").trim());
      return nodes.flatMap((node) => {
        if (node.ignored || ["StaticText", "InlineTextBox"].includes(node.role.value)) return [];
        const own = Object.fromEntries((node.properties ?? []).map(({ name, value }) => [name, value.value]));
        const states = ["checked", "pressed", "disabled", "invalid", "focused"].filter((state) => String(own[state]) === "true");
        const words = [node.role.value, node.name?.value && `"${node.name.value}"`, node.value?.value && `= ${node.value.value}`, ...states, own.live && `${own.live}: ${text(node)}`].filter(Boolean);
        return words.length > 1 ? [words.join(" ")] : [];
      });
    },
    hears: (...wanted) =>
      eventually(async () => {
        const lines = await it.spoken();
        for (const one of wanted) assert.ok(lines.some((line) => (one instanceof RegExp ? one.test(line) : line === one)), `${one} is not among:\n${lines.join("\n")}`);
      }),
    /** Wholly in the window, with nothing over its middle or its ends. */
    sees: (selector) =>
      eventually(async () => {
        await settle();
        const hidden = await page.locator(selector).first().evaluate((element) => {
          const { left, right, top, bottom } = element.getBoundingClientRect();
          return [top + 2, (top + bottom) / 2, bottom - 2].filter((y) => !element.contains(document.elementFromPoint((left + right) / 2, y)));
        });
        assert.deepEqual(hidden, [], `${selector} is out of sight`);
      }),
    async download(start) {
      const [file] = await Promise.all([page.waitForEvent("download"), start()]);
      return readFileSync(await file.path());
    },
    /** No violation of axe-core's rules, nothing wider than its window or panel, and no icon with two meanings. */
    async audit() {
      await settle();
      if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axeCore.source);
      const violations = await page.evaluate(async () =>
        (await axe.run({ resultTypes: ["violations"] })).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      );
      assert.deepEqual(violations, []);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= device.viewport.width, "it scrolls sideways");
      assert.deepEqual(await page.locator(".panel-head, .segments, .sheet").evaluateAll((all) => all.filter((head) => head.scrollWidth > head.clientWidth + 1).map((head) => head.textContent)), []);
      const icons = await page.locator("button:has(> .icon):visible").evaluateAll((all) =>
        all.filter((button) => button.closest("dialog") === document.querySelector("dialog[open]")).map((button) => [button.querySelector("path").getAttribute("d"), button.textContent]),
      );
      const meanings = new Map(icons);
      assert.deepEqual(icons.filter(([shape, label]) => meanings.get(shape) !== label).map(([shape, label]) => `${label}, ${meanings.get(shape)}`), []);
    },
  };
  return it;
}

/** The test fails on any word in the console, and on any request that the page makes. */
export function testOn(device, name, body) {
  test(name, async () => {
    const context = await (await browser()).newContext({ locale: "en-GB", reducedMotion: "reduce", ...device });
    await context.addInitScript(followWorkers);
    const page = await context.newPage();
    const trouble = [];
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("console", (message) => trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.stack));
    page.on("request", (request) => request.isNavigationRequest() || /^(blob|data):/.test(request.url()) || trouble.push(request.url()));
    try {
      await body(visitor(page, device));
    } finally {
      await context.close();
      assert.deepEqual(trouble, []);
    }
  });
}

export function testOnBoth(name, body) {
  testOn(DESKTOP, `${name}, on a desktop`, body);
  testOn(PHONE, `${name}, on a phone`, body);
}
