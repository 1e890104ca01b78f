import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { DESKTOP, inProject, PHONE, testOn, testOnBoth } from "./support.mjs";

/** Links that people may have stored. Add to these, and change none. */
const STORED = [
  ["#/watch?step=982", "1,1 2,5 3,8 4,6 5,3 6,7 7,2 8,4"],
  ["#/watch?n=6&method=mrv&queens=3-1&blocks=1-2,1-3&code=c&form=stack&quiz=1&step=3&lang=zh", "3,1 1,4 2,6"],
  ["#/watch?method=hill&versus=anneal&seed=7&start=5,6,7,4,5,6,7,6&step=6&set.sideways=100&set.cooling=0.9&embed=1", "1,5 2,1 3,8 4,4 5,8 6,3 7,2 8,6"],
  ["#/play?n=5&queens=1-2&blocks=2-4&placed=2-5&crossed=3-3", "1,2 2,5"],
  ["#/solutions?n=6&family=1&turn=6", "2,1 4,2 6,3 1,4 3,5 5,6"],
  ["#/solutions?n=12&count=1"],
  ["#/check?demand=unique&total=1&size=8&encoding=UTF-16"],
  ["#/lesson?lesson=3"],
  ["#/play?n=4&regions=AABB-AABB-CCDD-CCDD&placed=1-2", "1,2"],
  ["#/solutions?n=5&rules=torus", "1,1 2,3 3,5 4,2 5,4"],
  ["#/watch?n=4&bug=no_diagonal"],
  ["#/compare?from=5&to=7&methods=mrv,hill&all=1&seed=2&rules=super"],
  ["#/check?demand=sample&size=4&regions=AABB-AABB-CCDD-CCDD"],
];

testOn(PHONE, "stored links open whole", async (it) => {
  for (const [link, queens] of STORED) {
    await it.open(link);
    if (queens) assert.equal((await it.queens()).join(" "), queens);
    assert.deepEqual(await it.texts(".notice"), []);
  }
});

testOnBoth("a reload returns to the same place, and Back to the one before", async (it) => {
  await it.open("");
  await it.choose("Method", "forward");
  await it.button("Larger board");
  await it.button("Step forward");
  await it.atStep(1);
  await it.button("中文");
  await it.addressIs("#/watch?n=9&method=forward&step=1&lang=zh");
  await it.reload();
  await it.shows(".sentence", /皇后/);
  await it.atStep(1);
  await it.press(it.page.getByRole("link", { name: "动手" }));
  await it.addressIs("#/play?lang=zh");
  await it.press(it.page.getByRole("link", { name: "观看" }));
  await it.atStep(1);
  await it.button("分享");
  for (let times = 0; times < 3; times++) await it.back();
  await it.shows("dialog", "");
  await it.addressIs("#/watch?method=forward&lang=zh");
  await it.shows(".stage .count", "8|8|8|8|8|8|8|8");
});

testOn(DESKTOP, "a damaged link gets a message, and the rest of it opens", async (it) => {
  await it.open("#/watch?n=6&step=4&method=<b>x</b>&queens=7-1&seed=-1&set.sideways=3&ste");
  await it.shows(".notice bdi", "method=<b>x</b>, queens=7-1, seed=-1, set.sideways=3, ste=");
  await it.atStep(4);
  await it.audit();
  for (const [link, message] of [
    ["#/wat", /damaged.* wat/],
    ["#/watch?n=33", /n=33/],
    ["#/watch?n=%E0%A4%A&n=4", /damaged/],
    ["#/watch?method=hill&start=1,2", /start=1,2/],
    ["#/watch?method=genetic&set.population=1e9", /population/],
    ["#/watch?n=4&step=79", /ends at step 78/],
    ["#/watch?n=4&method=hill&start=1,2,3,4&blocks=1-1", /must keep to the fixed queens and the blocked squares/],
    ["#/play?queens=1-1&crossed=1-1", /crossed=1-1/],
    ["#/play?n=4&regions=AABB-AABB-CCCC-CCCC", /regions=AABB/],
    ["#/play?n=2&rules=torus&regions=AA-BB", /rules=torus/],
    ["#/check?demand=unique&size=2&regions=AA-BB", /demand=unique/],
    ["#/watch?method=hill&set.sideways=1.5", /set.sideways=1.5/],
    ["#/watch?bug=none", /bug=none/],
    ["#/lesson?lesson=99", /lesson=99/],
    ["#/__proto__?constructor=1", /damaged/],
  ]) {
    await it.page.evaluate((hash) => (window.location.hash = hash), link);
    assert.match((await it.texts(".notice p")).join("|"), message);
  }
});

testOn(PHONE, "a refused entry says so, and holds its dialog open", async (it) => {
  await it.open("#/watch?method=hill");
  await it.button("Settings");
  const seed = it.page.locator("dialog").getByRole("textbox").first();
  await it.fill(seed, "1,5");
  await it.button("Close");
  await it.hears(/^textbox .* = 1,5 invalid focused/, /polite: This must be a whole number/);
  await it.fill(seed, "１２，３４５");
  await it.keys("Escape");
  await it.shows("dialog", "");
  await it.addressIs("#/watch?method=hill&seed=12345&lang=en");
});

testOn(DESKTOP, "it embeds in a course site, even one that says GBK and sandboxes its frames", async (it) => {
  const files = { "/nqueens.html": readFileSync(inProject("build/nqueens.html")) };
  const server = createServer(({ url }, response) => response.setHeader("Content-Type", "text/html; charset=GBK").end(files[url]));
  await once(server.unref().listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${server.address().port}`;
  await it.page.goto(`${site}/nqueens.html#/watch?n=4&step=30`);
  await it.shows(".tools [lang]", "中文");
  await it.button("Share");
  await it.audit();
  const code = await it.page.getByLabel("For a course page").inputValue();
  for (const attribute of ["", "sandbox=allow-scripts"]) {
    files["/course.html"] = `<!doctype html><link rel=icon href=data:,>${code.replace("<iframe", `<iframe ${attribute}`)}`;
    await it.page.goto(`${site}/course.html`);
    const frame = it.page.frameLocator("iframe");
    await frame.locator('.story[data-step="30"]').waitFor();
    await it.button("Step forward", frame);
    await frame.getByText("Solution 1: 2 4 1 3").waitFor();
    assert.equal(await frame.locator("nav").count(), 0);
    assert.equal(await frame.getByRole("link").getAttribute("href"), "#/watch?n=4&step=31&lang=en");
  }
});

for (const [device, colorScheme] of [[DESKTOP, "dark"], [PHONE, "light"]])
  testOn({ ...device, colorScheme, locale: "zh-CN" }, `every screen follows a Chinese browser, in ${colorScheme}`, async (it) => {
    await it.open("");
    for (const name of ["观看", "动手", "全部解", "比较", "检查", "课程"]) {
      await it.press(it.page.getByRole("link", { name, exact: true }));
      await it.shows("main", /\p{sc=Han}/u);
      assert.equal(await it.page.title(), `${name} · N 皇后`);
      await it.audit();
    }
    await it.button(colorScheme === "dark" ? "浅色主题" : "深色主题");
    assert.equal(await it.count("html.dark"), colorScheme === "dark" ? 0 : 1);
  });

for (const reducedMotion of ["reduce", "no-preference"])
  testOn({ ...DESKTOP, reducedMotion }, `motion: ${reducedMotion}`, async (it) => {
    await it.open("#/watch?step=1");
    const glide = await it.page.locator(".queen").evaluate((queen) => window.getComputedStyle(queen).transitionDuration);
    assert.equal(glide === "0s", reducedMotion === "reduce");
  });
