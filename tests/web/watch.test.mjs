import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { command, DESKTOP, eventually, inProject, PHONE, PHONE_ON_SIDE, SMALL_PHONE, testOn, testOnBoth } from "./support.mjs";

const METHODS = ["backtrack", "forward", "mrv", "bitmask", "hill", "anneal", "min-conflicts", "genetic"];
const events = (options) => command(`demo ${options} --trace --json`).map((line) => JSON.parse(line));

/** Steps on by keyboard inside the page, which is quicker than being driven. */
async function stepThrough(it, steps) {
  await it.settle();
  return it.page.evaluate(async (count) => {
    const seen = [];
    for (let step = 1; step <= count; step++) {
      const story = document.querySelector(".story");
      document.body.dispatchEvent(new window.KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
      await new Promise((resolve) => new MutationObserver(resolve).observe(story, { attributeFilter: ["data-step"] }));
      seen.push([story.querySelector(".sentence").textContent, document.querySelector(".stage .board").ariaLabel.match(/\d+,\d+/g) ?? []]);
    }
    return seen;
  }, steps);
}

function queensAfter(steps) {
  const columns = [];
  for (const { event, row, column, columns: all } of steps)
    if (all) columns.splice(0, Infinity, ...all);
    else if (event !== "reject") columns[row - 1] = event === "remove" ? undefined : column;
  return columns.flatMap((column, row) => (column ? [`${row + 1},${column}`] : []));
}

testOn(PHONE, "every method takes the command's steps, in its words", async (it) => {
  for (const [index, method] of METHODS.entries()) {
    const [lang, seed] = [index % 2 ? "zh" : "en", index > 3 ? "18446744073709551615" : ""];
    const options = `5 --method ${method} --block 2,4${seed && ` --seed ${seed}`}`;
    const [wanted, sentences] = [events(options).slice(0, 40), command(`demo ${options} --trace --lang ${lang}`).filter((line) => /^[1-9]\d*\. /.test(line))];
    await it.open(`#/watch?n=5&method=${method}&blocks=2-4&seed=${seed || 1}&lang=${lang}`);
    await it.atStep(0);
    assert.ok(wanted.length > 0);
    for (const [step, [sentence, queens]] of (await stepThrough(it, wanted.length)).entries()) {
      assert.ok(sentences[step].startsWith(`${step + 1}. ${sentence}`), `${method}: ${sentence} for ${sentences[step]}`);
      assert.deepEqual(queens, queensAfter(wanted.slice(0, step + 1)));
    }
    await it.audit();
  }
});

testOnBoth("it opens on eight queens, and plays, steps and jumps", async (it) => {
  const solutions = events("8 --limit 2").filter(({ event }) => event === "solution");
  await it.open("");
  await it.shows(".step-number span", "/ 17,868");
  await it.audit();
  await it.button("Next solution");
  await it.shows(".sentence", "Solution 1: 1 5 8 6 3 7 2 4");
  await it.button("Next solution");
  await it.atStep(solutions[1].step);
  await it.button("Step back");
  await it.atStep(solutions[1].step - 1);
  await it.button("Previous solution");
  await it.atStep(solutions[0].step);
  await it.slideTo(17868);
  await it.shows(".figures dd", "15,720|2,056|2,056|92");
  await it.button("Start");
  await it.choose("Board size", "4");
  await it.choose("Speed", "1000");
  await it.button("Play");
  await it.shows(".lesson", "The search is over: 2 solutions.");
  await it.fill(it.page.getByRole("textbox", { name: "Step number" }), "６");
  await it.keys("Enter");
  await it.shows(".sentence", /Row 3, column 2 is attacked by the queen at 2,3/);
  assert.equal(await it.count(".stage .attack"), 1);
  await it.shows(".calls li > :first-child", "place(1)|place(2)|place(3)");
  await it.shows(".pushed", "1|3");
  await it.shows(".code [aria-current=true]", "    if safe(row, col):");
  await it.option("Python");
  await it.option("Stack");
  await it.shows(".code [aria-current=true]", /col \+= 1/);
  await it.square(4, 1);
  await it.shows(".lesson", /Row 4, column 1 is ruled out: column 1 already has a queen/);
  await it.audit();
});

testOnBoth("the tree shows only what was found, and leads to its steps", async (it) => {
  const labels = ".tree text";
  await it.open("#/watch?n=4&step=10");
  await it.shows(labels, "1|3|4");
  await it.press(it.page.locator(labels).nth(1));
  await it.atStep(4);
  await it.page.locator(".canvas").focus();
  await it.keys("ArrowDown", "ArrowRight");
  await it.shows(".peek", "2,4 at step 10");
  await it.keys("Enter");
  await it.atStep(10);

  await it.open("#/watch?step=17868");
  assert.equal((await it.attributes(".tree .solutions", "d"))[0].split("M").length - 1, 92);
  for (let times = 0; times < 8; times++) await it.page.locator(".canvas").press("+");
  const before = (await it.texts(labels)).join();
  assert.ok(before.length > 10, "zoomed in, the nodes have numbers");
  const { x, y } = await it.page.locator(".canvas").boundingBox();
  await it.page.mouse.move(x + 30, y + 50);
  await it.page.mouse.down();
  await it.page.mouse.move(x + 300, y + 50, { steps: 2 });
  await it.page.mouse.up();
  await eventually(async () => assert.notEqual((await it.texts(labels)).join(), before));
  await it.atStep(17868);
});

testOnBoth("a local search has its numbers, its chart and its settings", async (it) => {
  await it.open("#/watch?method=hill");
  await it.button("Settings");
  for (const [name, text] of [["Sideways moves in a row", "-1"], ["First board", "5，6，7，4 5 6 7 6"]]) {
    await it.fill(it.page.getByLabel(name, { exact: true }), text);
    await it.keys("Enter");
  }
  await it.shows(".refusal", /whole number from 0 to/);
  await it.audit();
  await it.fill(it.page.getByLabel("Sideways moves in a row", { exact: true }), "100");
  await it.keys("Enter");
  await it.button("Close");
  await it.addressIs("#/watch?method=hill&start=5,6,7,4,5,6,7,6&set.sideways=100&lang=en");
  await it.shows(".stage .best text", Array(8).fill(12).join("|"));
  await it.keys("End");
  await it.atStep(events("--method hill --start 5,6,7,4,5,6,7,6 --sideways 100 --seed 1").at(-1).step);
  await it.press(it.page.locator(".chart .level").last());
  await it.atStep(0);
});

testOn(DESKTOP, "the keys step, and a step is announced unless they come fast", async (it) => {
  await it.open("");
  await it.atStep(0);
  await it.keys("PageDown", "l", "ArrowRight", "ArrowRight", "PageUp");
  await it.atStep(3);
  await it.shows(".story[aria-live=polite] .sentence", /^Row 2, column 2 is attacked/);
  await it.keys(" ");
  await it.page.locator(".story[aria-live=off]").waitFor();
  await it.page.keyboard.press("?");
  await it.audit();
});

testOn(DESKTOP, "the timeline's knob follows the mouse, and the timeline shows the keyboard's focus", async (it) => {
  await it.open("#/watch?n=4");
  await it.shows(".step-number span", "/ 78");
  const knob = it.page.locator(".track circle");
  const [from, track] = [await knob.boundingBox(), await it.page.locator(".track").boundingBox()];
  const middle = track.x + track.width / 2;
  await it.page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
  await it.page.mouse.down();
  await it.page.mouse.move(middle, from.y, { steps: 3 });
  await it.page.mouse.up();
  await it.atStep(39);
  const to = await knob.boundingBox();
  assert.ok(Math.abs(to.x + to.width / 2 - middle) < 2);
  await it.keys("Tab", "Shift+Tab");
  assert.equal(await it.page.locator(".track > svg").evaluate((drawing) => window.getComputedStyle(drawing).outlineStyle), "solid");
});

testOn(DESKTOP, "a long search can be stopped, and stepped back from", async (it) => {
  await it.open("#/watch?n=32&step=9000000000000");
  await it.shows(".working span", /step [\d,]{9,}/);
  await it.interrupt("Cancel");
  await it.shows(".working", "");
  const step = Number(await it.attributes(".story", "data-step"));
  await it.button("Step back");
  await it.atStep(step - 1);
  const line = execSync(`build/nqueens demo 32 --trace --lang en --step ${step - 1} | head -1`, { cwd: inProject(""), encoding: "utf8" }).trim();
  await it.shows(".sentence", line.replace(/^\d+\. /, ""));
});

for (const [device, name] of [[SMALL_PHONE, "a small phone"], [PHONE_ON_SIDE, "a phone on its side"]])
  testOn(device, `the sentence, the board and the bar are in sight on ${name}`, async (it) => {
    for (const link of ["n=8", "method=hill", "method=bitmask&lang=zh", "method=hill&versus=anneal"]) {
      await it.open(`#/watch?${link}`);
      await it.sees(".sentence");
      await it.press(it.page.locator(".moves .button").nth(4));
      await it.atStep(1);
      for (const selector of [".sentence", ".stage", ".transport", ".moves .primary", ".step-number input", ".track input", ".transport select"]) await it.sees(selector);
      assert.ok((await it.page.locator(".track").boundingBox()).width > 100, "the timeline can be dragged");
      await it.audit();
    }
  });

testOn({ ...DESKTOP, viewport: { width: 1280, height: 760 } }, "the code's choices fit their panel on a small laptop", async (it) => {
  await it.open("#/watch?step=60");
  await it.atStep(60);
  await it.audit();
});

testOn({ ...PHONE, viewport: { width: 320, height: 568 } }, "choices fit their panel or dialog on the narrowest phone", async (it) => {
  for (const link of ["watch?step=60&lang=zh", "watch?step=60&lang=en", "watch?method=hill&code=python", "lesson", "play", "solutions?n=12", "check"]) {
    await it.open(`#/${link}`);
    await it.audit();
  }
  await it.open("#/watch");
  await it.button("Save");
  await it.audit();
});

testOn(DESKTOP, "a typed step may have separators, is refused aloud, and leaves the keys working", async (it) => {
  const type = async (text) => {
    await it.fill(it.page.getByRole("textbox", { name: "Step number" }), text);
    await it.keys("Enter");
  };
  await it.open("");
  await type("1,200");
  await it.atStep(1200);
  await it.keys("ArrowRight", "PageDown", "l");
  await it.atStep(1203);
  await it.page.locator("body").dispatchEvent("keydown", { key: "H", modifierCapsLock: true });
  await it.atStep(1202);
  await type("12x");
  await it.hears(/^alert .*“12x” is not the number of a step/);
  await type("20000");
  await it.hears(/^alert .*There is no step 20,000: this search ends at step 17,868/);
});

testOn(PHONE, "the first board is read as --start is", async (it) => {
  await it.open("#/watch?method=hill&blocks=1-1");
  await it.button("Settings");
  const enter = async (text) => {
    await it.fill(it.page.getByLabel("First board"), text);
    await it.keys("Enter");
  };
  for (const [text, start] of [["56745676", "5,6,7,4,5,6,7,6"], ["[8, 3, 7, 4, 2, 5, 1, 6]", "8,3,7,4,2,5,1,6"], ["2.2.2.2.3.3.3.3", "2,2,2,2,3,3,3,3"]]) {
    await enter(text);
    await it.addressIs(`#/watch?method=hill&blocks=1-1&start=${start}&lang=en`);
  }
  await enter("1 2 3 4 5 6 7 8");
  await it.hears(/^textbox "First board" = 1 2 3 4 5 6 7 8 invalid/, /polite: .*1,1, which is blocked/);
  await enter("1,2,3");
  await it.hears(/polite: .*each of the 8 rows, and has 3/);
});

testOn(DESKTOP, "refusals, however many, leave the C its stack", async (it) => {
  await it.open("#/watch?method=hill");
  await it.button("Settings");
  await it.page.getByLabel("First board").evaluate((input) => {
    for (let times = 0; times < 1000; times++) Object.assign(input, { value: "1,2,3" }).dispatchEvent(new window.Event("change"));
  });
  await it.settle();
  await it.shows(".refusal", /each of the 8 rows, and has 3/);
});

testOn(DESKTOP, "a setting that is entered while the first board is being read is kept", async (it) => {
  await it.open("#/watch?method=hill");
  await it.button("Settings");
  await it.page.locator("dialog").evaluate((dialog) => {
    const [, start, mostSteps] = dialog.querySelectorAll("input");
    for (const [input, value] of [[start, "56745676"], [mostSteps, "9"]]) Object.assign(input, { value }).dispatchEvent(new window.Event("change"));
  });
  await it.addressIs("#/watch?method=hill&start=5,6,7,4,5,6,7,6&set.max-steps=9&lang=en");
});

testOn(DESKTOP, "a change of language during a jump does not repeat the jump", async (it) => {
  await it.open("#/watch?n=4");
  await it.settle();
  await it.page.locator(".tools [lang]").evaluate(async (button) => {
    document.body.dispatchEvent(new window.KeyboardEvent("keydown", { key: "n", bubbles: true }));
    await Promise.resolve();
    button.click();
  });
  assert.match((await it.texts(".sentence")).join(), /解.*2 4 1 3/);
});

testOn(DESKTOP, "Share gives the step on the screen, while playing and after a setting is entered again", async (it) => {
  async function shared() {
    await it.interrupt("Share");
    await it.page.locator(".moves .primary", { hasText: "Play" }).waitFor();
    await eventually(async () => {
      const step = await it.page.locator(".story").getAttribute("data-step");
      assert.match(await it.page.getByLabel("Link to what you see").inputValue(), new RegExp(`step=${step}&`));
      assert.ok(step >= 5);
    });
    await it.button("Close");
  }
  await it.open("#/watch?method=anneal&seed=7&step=5");
  await it.button("Settings");
  await it.fill(it.page.getByLabel("Seed"), "07");
  await it.button("Close");
  await it.settle();
  await shared();
  await it.button("Play");
  await eventually(async () => assert.ok((await it.page.locator(".story").getAttribute("data-step")) >= 7));
  await shared();
});

testOn(PHONE, "the words beside a board are true of it", async (it) => {
  const legends = { hill: /attacking pairs if/, "min-conflicts": /queens of other rows that attack that square/, forward: /squares that it has left/, bitmask: /attacked and free/ };
  for (const [method, legend] of Object.entries(legends)) {
    await it.open(`#/watch?method=${method}&step=2`);
    await it.shows(".key", legend);
  }
  for (const [link, calls] of [["method=mrv", /^(place\(\)\|?){5}$/], ["code=c", /^place\(0\)\|place\(1\)/], ["form=stack", /^row 1\|row 2/]]) {
    await it.open(`#/watch?${link}&step=4`);
    await it.shows(".calls li > :first-child", calls);
  }
  await it.open("#/watch?n=4&method=hill&start=1,1,1,1");
  await it.square(1, 3);
  await it.hears(/polite: .*Row 1, column 3 is ruled out: it shares a diagonal with the queen at 3,1/);
  assert.equal(await it.count(".stage .attack"), 1);
  await it.open("#/watch?n=20&method=genetic&step=3");
  await it.hears('columnheader "Fitness"');
  await it.settle();
  await it.page.locator(".population").evaluate((panel) => panel.scrollIntoView({ block: "center" }));
  await it.sees(".birth .fitness");
  for (const method of METHODS) {
    await it.open(`#/watch?method=${method}&step=1&lang=zh`);
    await it.shows(".code li", /\p{sc=Han}/u);
    if (METHODS.indexOf(method) > 3) await it.button("设置");
    assert.doesNotMatch((await it.texts(".toolbar, dialog, .figures, .key, .loop")).join(), /[a-z]{3}/, method);
  }
});

testOn(DESKTOP, "other rules take the command's steps, in their own terms", async (it) => {
  for (const [rules, size, method, line] of [["torus", 5, "backtrack", /wraps round/], ["super", 10, "backtrack", /knight/], ["torus", 7, "mrv", /strike out/]]) {
    const sentences = command(`demo ${size} --rules ${rules} --method ${method} --trace`).filter((own) => /^[1-9]\d*\. /.test(own)).slice(0, 25);
    await it.open(`#/watch?n=${size}&method=${method}`);
    await it.choose("Rules", rules);
    await it.shows(".sentence", /wrap|knight/);
    const seen = await stepThrough(it, sentences.length);
    for (const [step, [sentence]] of seen.entries()) assert.ok(sentences[step].startsWith(`${step + 1}. ${sentence}`), sentence);
    assert.match(seen.join(), line);
  }
  await it.open("#/watch?n=4&regions=AABB-AABB-CCDD-CCDD&step=3");
  await it.hears(/polite: Row 2, column 2 .*(region A|touch)/);
  await it.button("Next solution");
  await it.shows(".sentence", "Solution 1: 2 4 1 3");
  await it.open("#/watch?n=5&rules=torus&method=bitmask");
  await it.hears(/^alert .*bitmask.*does not apply/);
});

testOnBoth("pictures are saved as SVG and PNG, or by a long press", async (it) => {
  await it.open("#/watch?n=4&step=6");
  await it.atStep(6);
  await it.button("Save");
  await it.hears('image "The picture to be saved"');
  await it.audit();
  const svg = String(await it.download(() => it.button("SVG")));
  assert.match(svg, /^<svg xmlns=.*Row 3, column 2 is attacked/s);
  assert.doesNotMatch(svg, /class=|var\(/);
  const png = await it.download(() => it.button("PNG"));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 1200]);
  await eventually(async () => assert.deepEqual(await it.attributes("dialog img", "src"), [`data:image/png;base64,${png.toString("base64")}`]));
  await it.sees("dialog img");
  await it.option("Search tree");
  assert.match(String(await it.download(() => it.button("SVG"))), /^(?!.*attacked).*<text[^>]*>3</s);
});

testOn(PHONE, "a GIF holds the steps that its name says", async (it) => {
  async function film(first, last) {
    await it.fill(it.page.getByLabel("First step"), first);
    await it.fill(it.page.getByLabel("Last step"), last);
    await it.button("GIF");
  }
  await it.open("#/watch?n=4");
  await it.atStep(0);
  await it.button("Save");
  await it.option("Steps");
  await film("6", "5,000");
  await it.hears(/^alert .*at most 300 frames/);
  await film("100", "130");
  await it.hears(/^alert .*There is no step 100: this search ends at step 78/);
  for (const [first, last, end] of [[6, 9, 9], [76, 130, 78]]) {
    const [file] = await Promise.all([it.page.waitForEvent("download"), film(String(first), String(last))]);
    assert.equal(file.suggestedFilename(), `queens-4-backtrack-${first}-${end}.gif`);
    await it.hears(`image "Steps ${first} to ${end}"`);
    const frames = await it.page.locator("dialog img").evaluate(async ({ src }) => {
      const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(window.atob(src.split("image/gif;base64,")[1]), (byte) => byte.charCodeAt(0)) });
      await decoder.decode();
      return decoder.tracks.selectedTrack.frameCount;
    });
    assert.equal(frames, end - first + 1);
  }
});
