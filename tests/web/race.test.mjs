// Two searches side by side: a race, and a bug beside the right search.
import assert from "node:assert/strict";
import { command, DESKTOP, eventually, PHONE, SMALL_PHONE, testOn, testOnBoth } from "./support.mjs";

const events = (options) => command(`demo ${options} --trace --json`).map((line) => JSON.parse(line));

testOnBoth("a race says who solved it and at what cost, in its picture too", async (it) => {
  const { step } = events("--method min-conflicts --start 5,6,7,4,5,6,7,6").at(-1);
  const results = ["Stuck at step 4. Moves tried: 4.", `Solved at step ${step}. Moves tried: ${step}.`];
  await it.open("#/watch?method=hill&versus=min-conflicts&start=5,6,7,4,5,6,7,6&step=4");
  await it.hears("status polite: Neither has solved it yet.");
  await it.shows(".result", `${results[0]}|`);
  await it.button("Next solution");
  await it.hears("status polite: Only one solved it: Min-conflicts.", 'region "Hill climbing"');
  await it.shows(".result:is(.bad, .gold)", results.join("|"));
  await it.shows(".result.gold", results[1]);
  await it.audit();
  await it.button("Save");
  const svg = String(await it.download(() => it.button("SVG")));
  for (const text of ["Hill climbing", "Min-conflicts", ...results]) assert.ok(svg.includes(`>${text}</text>`), text);
});

testOn(PHONE, "a race stops at whichever solution comes first, and keeps its result", async (it) => {
  await it.open("");
  await it.button("Race");
  await it.shows(".lane h2", "Backtracking|Forward checking");
  await it.button("Next solution");
  await it.shows(".lane:last-child .sentence", /^Solution 1/);
  assert.equal(await it.count('.story[data-step="169"]'), 2);
  await it.slideTo(5000);
  await it.shows(".result", "Solved at step 982. Queens placed: 113.|Solved at step 169. Queens placed: 88.");
  await it.hears("status polite: Forward checking solved it first.");
  await it.open("#/watch?n=3&versus=mrv&step=99");
  await it.hears("status polite: Neither solved it.");
});

testOn(DESKTOP, "a method does not race itself", async (it) => {
  await it.open("#/watch?method=genetic&versus=genetic");
  await it.atStep(0);
  assert.equal(await it.count(".stage"), 1);
  await it.button("Race");
  await it.shows(".lane h2", "Genetic algorithm|Min-conflicts");
  assert.ok(!(await it.texts("[aria-label='Rival method'] option")).includes("Genetic algorithm"));
  await it.choose("Method", "min-conflicts");
  await it.shows(".lane h2", "Min-conflicts|Genetic algorithm");
});

testOn(DESKTOP, "Cancel leaves neither side of a race far to go", async (it) => {
  // Notes the step that each search has reached, as the workers report it.
  await it.page.addInitScript(() => {
    window.reached = [];
    window.Worker = class extends window.Worker {
      constructor(script) {
        super(script);
        this.addEventListener("message", ({ data }) => data.value?.arrived === false && window.reached.push(data.value.step));
      }
    };
  });
  await it.open("#/watch?n=32&versus=mrv&step=9000000000000");
  await eventually(async () => assert.ok((await it.page.evaluate("reached.length")) > 150));
  await it.interrupt("Cancel");
  await it.shows(".working", "");
  const reached = await it.page.evaluate("reached");
  const steps = (await it.attributes(".story", "data-step")).map(Number);
  assert.equal(steps[0], steps[1]);
  // One run is the most that a side is ever ahead, however far that takes it on this machine.
  const beyond = reached.filter((step) => step > steps[0]);
  assert.ok(beyond.length <= 2, `it stopped at ${steps[0]}, though the sides had reached ${beyond}`);
  await it.keys("PageDown");
  await it.atStep(steps[0] + 1);
});

testOn(SMALL_PHONE, "a bug plays beside the right search until they part, and says why", async (it) => {
  const { step } = events("5 --bug no_diagonal").find(({ bug }) => bug);
  await it.open("#/watch?n=5&bug=no_diagonal");
  await it.hears('region "With the bug"', 'region "The right search"', /^status polite: Here it leaves the right search, which refuses 2,2.* down to the right are never tested/, 'button "Play"');
  assert.equal(await it.count(`.story[data-step="${step}"]`), 2);
  await it.shows(".sentence", /^It places a queen at 2,2, though .*\|Row 2, column 2 is attacked/);
  await it.sees(".parted > p");
  await it.shows(".parting mark", /c - col == row - r/);
  await it.shows(".parting ins", /abs\(c - col\)/);
  await it.audit();
  await it.button("Step forward");
  await it.hears(`status polite: They parted at step ${step}.`);
  await it.button("Go to where they part");
  await it.atStep(step);
});

testOn(DESKTOP, "every bug parts where the command says", async (it) => {
  await it.open("#/watch?n=5");
  await it.choose("Method", "bugs");
  const names = await it.attributes("[aria-label=Bug] option", "value");
  assert.ok(names.length >= 20);
  for (const name of names) {
    const { step } = events(`5 --bug ${name}`).find(({ bug }) => bug);
    await it.open(`#/watch?n=5&bug=${name}&step=${step}`);
    await it.shows(".parted > p", /right search.* The bug: /);
  }
  await it.open("#/watch?n=1&bug=no_diagonal");
  await it.hears(/^status polite: On this board the two take the same steps to the end/);
});
