// Play and Solutions.
import assert from "node:assert/strict";
import { command, DESKTOP, eventually, PHONE_ON_SIDE, SMALL_PHONE, testOn, testOnBoth } from "./support.mjs";

const REGIONS = "AAABB-AABBB-CCCCB-DCCEE-DDDEE";
const drawn = async (it, selector) => (await it.attributes(selector, "d")).join("|");

/** Takes hints until the board is solved, and gives their words. */
async function followHints(it) {
  const game = () => it.page.getByRole("link", { name: "Play" }).getAttribute("href");
  const hints = [];
  while (!/^Solved/.test((await it.texts(".sentence"))[0])) {
    const before = await game();
    await it.button("Hint");
    await it.shows(".aside", /\w/);
    hints.push(...(await it.texts(".aside")));
    const [, column, row] = (await it.count(".ring")) ? (await drawn(it, ".ring")).match(/M(\d+) (\d+)/) : [];
    await (row ? it.square(row / 100 + 1, column / 100 + 1) : it.button("Cross them out"));
    await eventually(async () => assert.notEqual(await game(), before));
    await it.shows(".sentence", new RegExp(`^Solved|: ${(await it.queens()).length} of`));
  }
  return hints;
}

testOnBoth("Play shows attacks, undoes, and hands the board to the search", async (it) => {
  await it.open("#/play");
  await it.square(1, 1);
  await it.shows(".lesson", `${command("count 8 --queen 1,1")} solutions remain.`);
  await it.square(3, 3);
  await it.hears(/^status polite: .*1,1 and 3,3 share a diagonal/i, /^gridcell "Row 3, column 3: attacked queen"/, 'button "Redo" disabled');
  await it.audit();
  await it.button("Undo");
  await it.option("Cross");
  await it.square(2, 5);
  await it.shows(".lesson", `${command("count 8 --queen 1,1 --block 2,5")} solutions remain.`);
  await it.addressIs("#/play?placed=1-1&crossed=2-5&lang=en");
  await it.button("Search from here");
  await it.button("Next solution");
  await it.shows(".sentence", `Solution 1: ${command("list 8 --queen 1,1 --block 2,5 --format columns")[0]}`);
  await it.back();
  await it.shows(".sentence", /1 of 8/);
});

testOnBoth("a new puzzle has one solution, which the hints reach", async (it) => {
  await it.open("#/play");
  await it.loadDice();
  await it.option("Hard");
  await it.button("New puzzle");
  await it.page.locator(".queen.fixed").first().waitFor();
  const clues = [...(await it.page.evaluate("location.hash")).matchAll(/(queen|block)s=([^&]+)/g)].flatMap(([, kind, list]) => list.split(",").map((at) => `--${kind} ${at.replace("-", ",")}`));
  assert.deepEqual(command(`count 8 ${clues.join(" ")}`), ["1"]);
  await it.square(...(await it.queens())[0].split(","));
  await it.shows(".lesson", /one of the puzzle's clues/);
  await followHints(it);
  await it.audit();
});

testOn(DESKTOP, "Play works by keyboard, and names the queen to lift", async (it) => {
  await it.open("#/play?n=4");
  await it.page.getByRole("button", { name: "Save" }).focus();
  // As with Caps Lock on.
  await it.keys("Tab", "Space", "ArrowDown", "ArrowRight", "X", "H");
  await it.shows(".lesson", /dead end. Lift the queen at 1,1/);
  await it.hears('gridcell "Row 2, column 2: crossed out by you" focused');
  await it.keys("Control+z");
  await it.addressIs("#/play?n=4&placed=1-1&lang=en");
  await it.choose("Board size", "3");
  await it.square(1, 1);
  await it.button("Hint");
  await it.shows(".lesson", /has no solution, wherever the queens go/);
});

testOn(SMALL_PHONE, "every puzzle that is offered can be made", async (it) => {
  await it.open("#/play?n=3");
  await it.shows(".actions p", /has no puzzles/);
  for (const size of [4, 5, 6]) {
    await it.open(`#/play?n=${size}`);
    await it.loadDice();
    await it.hears('button "New puzzle"');
    for (const level of await it.texts("[aria-label=Difficulty] span")) {
      await it.option(level);
      for (const clues of await it.texts("[aria-label=Clues] option")) {
        await it.choose("Clues", clues);
        await it.button("New puzzle");
        await it.sees(".stage");
        await it.button("Empty board");
      }
    }
  }
});

testOn(DESKTOP, "clues look and sound unlike the player's own marks", async (it) => {
  await it.open("#/play?n=5&queens=1-2&blocks=2-5&placed=2-4&crossed=5-5");
  await it.hears(...["1, column 2: fixed queen", "2, column 4: queen", "2, column 5: blocked", "5, column 5: crossed out by you"].map((square) => `gridcell "Row ${square}"`));
  assert.match(await drawn(it, ".walls"), /^M400 100[^M]*$/);
  assert.match(await drawn(it, ".crossed"), /^M400 400[^M]*$/);
  assert.equal(await it.count(".plinth"), 1);
});

for (const [device, held] of [[SMALL_PHONE, "upright"], [PHONE_ON_SIDE, "on its side"]])
  testOn(device, `the reply to a tap is in view on a small phone, ${held}`, async (it) => {
    await it.open("#/play");
    await it.square(8, 1);
    await it.square(1, 8);
    await it.shows(".lesson", /share a diagonal/);
    for (const part of [".squares", ".sentence", ".lesson"]) await it.sees(part);
    await it.button("Hint");
    await it.sees(".aside");
    await it.audit();
    await it.open("#/solutions?count=1");
    await it.button("Count them");
    await it.shows(".total", "92|92");
    await it.sees(".total");
    await it.open("#/solutions");
    await it.button("Family 12, turned half way round.");
    await it.sees(".sentence");
  });

testOnBoth("a game, its undo history and its settings outlast Back, a reload, a tab and a change of language", async (it) => {
  const stand = async (queens) => assert.equal((await it.queens()).join(" "), queens);
  await it.open("#/watch");
  await it.tab("Play");
  await it.option("Medium");
  await it.square(1, 1);
  await it.button("中文");
  await it.square(2, 3);
  await it.tab("观看");
  await it.tab("动手");
  await it.square(3, 5);
  await it.back();
  await it.back();
  await stand("1,1 2,3 3,5");
  await it.button("增大棋盘");
  await stand("");
  await it.back();
  await stand("1,1 2,3 3,5");
  await it.button("撤销");
  await it.reload();
  await stand("1,1 2,3");
  await it.hears('radio "中等" checked');
  await it.button("重做");
  await stand("1,1 2,3 3,5");
  for (const queens of ["1,1 2,3", "1,1", ""]) {
    await it.button("撤销");
    await stand(queens);
  }
});

testOn(DESKTOP, "Play tells of attacks in the rules' own terms", async (it) => {
  for (const [link, words] of [
    ["n=5&rules=torus&placed=1-5,2-1", /1,5 and 2,1 share a diagonal that wraps round/],
    ["n=10&rules=super&placed=1-1,2-3", /a knight's move apart/],
    [`n=5&regions=${REGIONS}&placed=1-4,3-5`, /region B already has a queen/],
    [`n=5&regions=${REGIONS}&placed=1-1,3-3`, /every row, column and region/],
  ]) {
    await it.open(`#/play?${link}`);
    await it.shows(".lesson", words);
  }
  await it.hears('gridcell "Row 3, column 3, region C: queen"');
  assert.equal((await it.texts(".regions text")).join(""), REGIONS.replaceAll("-", ""));
  await it.button("Enter regions");
  await it.fill(it.page.getByRole("textbox"), "AABB\nAABB\nCCCC\nCCCC");
  await it.hears(/^alert.*\b3\b/, 'button "Use this board" disabled');
  await it.audit();
});

testOnBoth("a region puzzle has one solution, which the hints reach by reasoning", async (it) => {
  await it.open("#/play?n=7");
  await it.loadDice();
  await it.choose("Rules", "regions");
  const regions = () => eventually(() => it.page.url().match(/regions=([^&]+)/)[1]);
  const first = await regions();
  await it.option("Medium");
  await it.button("New puzzle");
  await eventually(async () => assert.notEqual(await regions(), first));
  assert.deepEqual(command("count --board -", (await regions()).replaceAll("-", "\n")), ["1"]);
  await it.audit();
  assert.match((await followHints(it)).join(), /region [A-G]/i);
});

testOn(DESKTOP, "Solutions lists and counts under each of the rules", async (it) => {
  const count = command("count --board -", REGIONS.replaceAll("-", "\n"))[0];
  for (const [link, total] of [["n=7&rules=torus", "28"], ["n=11&rules=super", "44"], [`n=5&regions=${REGIONS}`, count]]) {
    await it.open(`#/solutions?${link}`);
    await it.shows(".gallery h2", new RegExp(`^${total} solution`));
    assert.equal(await it.count(".matrix button:not(.repeat)"), +total);
    await it.audit();
    await it.option("Count");
    await it.button("Count them");
    await it.shows(".total", `${total}|${total}`);
  }
});

testOnBoth("Solutions has every solution once, in its family", async (it) => {
  await it.open("#/solutions");
  await it.shows(".gallery h2", "92 solutions in 12 families");
  const paths = await it.attributes(".matrix button:not(.repeat) .discs", "d");
  const boards = paths.map((path) => [...path.matchAll(/M(\d+) (\d+)/g)].sort((a, b) => a[2] - b[2]).map(([, x]) => x / 100 + 1).join(" "));
  assert.deepEqual(boards.sort(), command("list 8 --format columns"));
  await it.button("Family 1, turned a quarter clockwise.");
  await it.shows(".lesson", "Its columns are 8 2 4 1 7 5 3 6.");
  await it.button("Family 10, turned half way round. It repeats an earlier board.");
  await it.hears(/^status polite: Family 10.* That is the first board again, so this family has only 4/);
  await it.shows(".legend", /faded board/);
  await it.audit();
  await it.choose("Board size", "10");
  await it.button("Last page");
  await it.shows(".lesson", `Its columns are ${command("list 10 --unique --format columns").at(-1)}.`);
  await it.choose("Board size", "3");
  await it.shows(".empty-note", /no way to place 3 queens/);
});

testOnBoth("both counters agree, can be cancelled, and keep their results", async (it) => {
  await it.open("#/solutions?count=1");
  await it.button("Count them");
  await it.shows(".total", "92|92");
  await it.button("16");
  await it.shows(".total", /^14,772,512\|[\d.]+%$/);
  await it.interrupt("Cancel");
  await it.shows(".cancelled .took", /Cancelled/);
  await it.audit();
  await it.tab("Watch");
  await it.back();
  await it.button("中文");
  await it.reload();
  await it.shows(".total", /^14,772,512\|/);
  await it.button("8");
  await it.shows(".total", "92|92");
});
