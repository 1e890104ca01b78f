// Measures the page's goals in Chromium, after scripts/web:  node bench/page.mjs
import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "playwright-core";

const PAGE = new URL("../build/nqueens.html", import.meta.url);
const PLAYED_MS = 4000;

const browser = await chromium.launch({ executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim() });
const context = await browser.newContext({ viewport: { width: 1920, height: 1080 }, locale: "en" });
context.setDefaultTimeout(600_000);

/** Gives the page, and the milliseconds until it showed `selector`. */
async function open(link, selector) {
  const page = await context.newPage();
  await page.goto(PAGE.href + link, { waitUntil: "commit" });
  const shown = await page.waitForFunction((wanted) => document.querySelector(wanted) && performance.now(), selector);
  return [page, await shown.jsonValue()];
}

async function framesPerSecond(link) {
  const [page] = await open(link, ".sentence");
  await page.waitForTimeout(1500); // for the timeline's look ahead
  await page.getByRole("combobox", { name: "Speed" }).selectOption("60");
  await page.getByRole("button", { name: "Play", exact: true }).click();
  const frames = await page.evaluate(async (duration) => {
    let count = 0;
    for (const end = performance.now() + duration; performance.now() < end; count++) await new Promise(requestAnimationFrame);
    return count;
  }, PLAYED_MS);
  await page.close();
  return Math.round((1000 * frames) / PLAYED_MS);
}

console.log(`${cpus()[0].model}, Chromium ${browser.version()}, ${statSync(PAGE).size} bytes`);
const openings = [];
for (let times = 0; times < 5; times++) {
  const [page, taken] = await open("", ".sentence");
  openings.push(Math.round(taken));
  await page.close();
}
console.log(`usable after ${openings.sort((a, b) => a - b)[2]} ms (median of 5)`);
for (const link of ["#/watch", "#/watch?step=12000", "#/watch?n=32&step=1000000"])
  console.log(`${link} at 60 steps a second: ${await framesPerSecond(link)} frames a second`);

const [far, taken] = await open("#/watch?n=32&step=1000000000", '.story[data-step="1000000000"]');
console.log(`a billion steps into N = 32: ${(taken / 1000).toFixed(0)} s`);
await far.close();

const [page] = await open("#/solutions?count=1", ".counting");
await page.getByRole("button", { name: "18" }).click();
console.log(`counting N = 18: ${await page.locator(".good .took b").textContent()}`);
await browser.close();
