import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { command, DESKTOP, eventually, inProject, SMALL_PHONE, testOn, testOnBoth } from "./support.mjs";

const paste = (it, text) => it.fill(it.page.getByRole("textbox"), text);
const choose = (it, files) => it.page.locator("[type=file]").first().setInputFiles(files);
const made = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const listed = (words) => command(`list ${words} --format columns`).join("\n");

const scratch = mkdtempSync(join(tmpdir(), "nqueens-"));
after(() => rmSync(scratch, { recursive: true }));

async function drop(it, files) {
  await it.settle();
  const session = await it.page.context().newCDPSession(it.page);
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
}

testOnBoth("pasted output gets a verdict, its faulty boards, and a bug to watch", async (it) => {
  await it.open("#/check?demand=all");
  await it.audit();
  await it.button("Example");
  await it.hears(/^status polite: wrong, 5 faults/, 'heading "The likely bug"', 'image "Board of 4 by 4, with queens at 1,2; 2,4; 3,3; 4,1"');
  const told = JSON.parse(command("check --all --json", await it.page.getByRole("textbox").inputValue()));
  assert.deepEqual(await it.texts(".suspect :is(del, ins)"), [told.diagnosis.line, told.diagnosis.mend]);
  assert.deepEqual(await it.texts(".faults p"), told.faults.map(({ line, message }) => `Line ${line}${message}`));
  assert.equal(await it.count(".faults .attack"), 5);
  await it.audit();
  await it.button("Line 2");
  assert.equal(await it.page.getByRole("textbox").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)), "2 4 3 1");
  await it.button("Watch this bug");
  await it.page.locator(".parted").waitFor();
  const [, size, bug] = told.diagnosis.demo.match(/demo (\d+) --bug (\w+)/);
  assert.match(await it.page.evaluate("location.hash"), new RegExp(`#/watch\\?n=${size}&bug=${bug}&`));
  await it.back();
  await it.shows(".verdict h2", /^wrong, 5 faults/);
});

testOn(SMALL_PHONE, "the tab asks for every solution, and a link with no demand for any", async (it) => {
  await it.open("");
  await it.tab("Check");
  await it.addressIs("#/check?demand=all&lang=en");
  await it.hears('combobox "What should it print?" = Every solution');
  await it.button("Example");
  await it.sees(".verdict h2");
  await paste(it, "1 5 8 6 3 7 2 4\n");
  await it.shows(".verdict h2", /^wrong, 91 faults/);
  await it.open("#/check");
  await it.shows(".verdict h2", /^right, 1 of the 92 solutions/);
  await paste(it, "2 4 1 3\n2 4 1 3\n");
  await it.shows(".verdict h2", /^wrong/);
  await it.choose("What should it print?", "sample");
  await it.shows(".verdict h2", /^right, 1 of the 2 solutions/);
});

testOn(DESKTOP, "files in any encoding get the command's verdicts, in words that name no option", async (it) => {
  const files = readdirSync(inProject("tests/printed")).filter((name) => name.endsWith(".txt"));
  await it.open("#/check");
  await choose(it, files.map((name) => inProject(`tests/printed/${name}`)));
  for (const [link, options] of [["", ""], ["?demand=all&total=1", " --all --total"], ["?encoding=GBK", ""]]) {
    const wanted = files.map((name) => {
      const { verdict, diagnosis } = JSON.parse(command(`check --json${options}`, readFileSync(inProject(`tests/printed/${name}`))));
      return [name, verdict, diagnosis?.line].join();
    });
    await it.page.evaluate((hash) => (window.location.hash = hash), `#/check${link}`);
    await eventually(async () => {
      const reports = await it.page.locator(".report").evaluateAll((all) => all.map((report) => [report.querySelector("bdi").textContent, report.className.match(/right|wrong|unchecked/)[0], report.querySelector("del")?.textContent].join()));
      assert.deepEqual(reports.sort(), wanted.sort());
    });
    await it.shows(".reports", /^(?!.*(--[a-z]|nqueens))/s);
  }
  await it.audit();
});

testOn(DESKTOP, "a dropped folder is opened, and a file that changes on disk spoils nothing", async (it) => {
  const folder = join(scratch, "class");
  const large = join(folder, "large.txt");
  mkdirSync(join(folder, "ann"), { recursive: true });
  writeFileSync(join(folder, ".DS_Store"), "\0");
  writeFileSync(join(folder, "ann", "out.txt"), "\uFEFF解 1：2 4 1 3\r\n解 2：3 1 4 2\r\n", "utf16le");
  writeFileSync(join(folder, "bo.txt"), Buffer.from("2\xA3\xAC4\xA3\xAC1\xA3\xAC3\n", "latin1")); // GBK's commas
  writeFileSync(large, listed("13"));
  await it.open("#/check");
  await drop(it, [folder]);
  await it.shows(".verdict h2", "right and complete class/ann/out.txt|right, 1 of the 2 solutions class/bo.txt|right and complete class/large.txt");
  for (const file of [large, join(folder, "bo.txt")]) writeFileSync(file, "changed");
  await it.choose("What should it print?", "all");
  await it.shows(".verdict h2", "right and complete class/ann/out.txt|wrong, 1 fault class/bo.txt|Cannot tell class/large.txt");
  await it.shows(".unchecked p", /changed or moved since it was chosen/);
  await paste(it, listed("4"));
  await it.shows(".verdict h2", /^right and complete \|right/);
});

testOn(DESKTOP, "verdicts outlast a key, a tab, Back, a reload and a change of language", async (it) => {
  await it.open("#/check?demand=all");
  await choose(it, [...Array.from({ length: 19 }, (_, index) => made(`${index}.txt`, index % 2 ? listed("6") : "2 4 1 3")), made("large.txt", listed("13"))]);
  const tallied = () => it.shows(".tally b", "10|10|0");
  await tallied();
  await it.page.getByRole("textbox").press("x");
  await it.shows(".unchecked h2", /^Cannot tell/);
  await tallied();
  await it.tab("Play");
  await it.back();
  await tallied();
  await it.reload();
  await tallied();
  await it.button("中文");
  await it.shows(".wrong p", /^(?!.*board)/);
  await tallied();
  assert.equal(await it.page.getByRole("textbox").inputValue(), "x");
  await it.choose("程序应该输出什么？", "any");
  await it.shows(".tally b", "19|0|1");
  await it.shows(".unchecked p", /请重新选择/);
});

testOn(DESKTOP, "a cancelled check can be carried on", async (it) => {
  await it.open("#/check?demand=all&size=16");
  await it.stall(/^check_file .*,all,/);
  await choose(it, Array.from({ length: 50 }, (_, index) => made(`${index}.txt`, "1 3 5 2 13 9 14 12 15 6 16 7 4 11 8 10")));
  await it.button("Cancel");
  await it.button("Carry on");
  await it.hears(/^progressbar "Checking"/);
  await it.choose("What should it print?", "any");
  await it.shows(".tally b", "50|0|0");
});

testOn(DESKTOP, "the student's words are quoted as they were written", async (it) => {
  await it.open("#/check");
  await paste(it, "2 4 1 3\n3 1 4 x --all\n");
  await it.shows(".report", /'3 1 4 x --all'/);
});

testOn(DESKTOP, "work is judged by the rules that are chosen", async (it) => {
  await it.open("#/check?demand=all");
  await paste(it, listed("7 --rules torus"));
  await it.shows(".verdict h2", /^wrong, 12 faults/);
  await it.choose("Rules", "torus");
  await it.shows(".verdict h2", /^right and complete/);
  await paste(it, "1 3 5 2 4\n");
  await it.choose("Rules", "regions");
  await it.fill(it.page.getByRole("dialog").getByRole("textbox"), "a,a,a,b,b\na,a,b,b,b\nc,c,c,c,b\nd,c,c,e,e\nd,d,d,e,e");
  await it.button("Use this board");
  await it.addressIs("#/check?demand=all&size=5&regions=AAABB-AABBB-CCCCB-DCCEE-DDDEE&lang=en");
  await it.shows(".faults p", /region B already has a queen/);
});

testOn(DESKTOP, "a dropped file is checked, and text stays text", async (it) => {
  const markup = "<img src=x onerror=console.log(1)>";
  await it.open("#/check");
  await it.page.locator(".check").evaluate((screen, name) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([`${name}\n2 4 1 3\n3 1 4 2\n`], name));
    screen.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }, markup);
  await it.shows(".right bdi", markup);
  assert.equal(await it.count("img"), 0);
});

testOn(DESKTOP, "too much text is refused, and what was there is kept", async (it) => {
  await it.open("#/check?demand=sample");
  await paste(it, "2 4 1 3");
  const taken = await it.page.getByRole("textbox").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "2 4 1 3\n".repeat(1e6));
    return box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  assert.equal(taken, false);
  await it.shows(".notice", /too much to paste: the limit is 200,000 characters/);
  await paste(it, "x".repeat(200_001));
  assert.equal(await it.page.getByRole("textbox").inputValue(), "2 4 1 3");
  await choose(it, made("all.txt", "2 4 1 3\n".repeat(300_000)));
  await it.shows(".right", /300000 boards/);
});
