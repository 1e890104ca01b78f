// The Check screen: a program's output goes in, by pasting or as files, and verdicts come out.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { MOST_SIZE, type ScreenProps } from "../address/place";
import { kept, useKept } from "../address/state";
import { upTo } from "../board/Board";
import { BoardChoice } from "../board/Choice";
import { Button, Cancelled, Notice, Panel, Select, Tick, Working } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { t } from "../words/words";
import { filesIn, isHidden, MOST_FILES, pathOf, type Sheet, sheetsOf, useVerdicts } from "./files";
import { Report } from "./Report";

/** A browser's text box grows sluggish past these. */
const MOST_PASTED = 200_000;
const MOST_PASTED_LINES = 10_000;
const NO_SHEETS: Sheet[] = [];

/** What a program for N = 4 prints if it tests only one kind of diagonal. */
const EXAMPLE = "2 4 1 3\n2 4 3 1\n3 1 4 2\n3 2 4 1\n4 1 3 2\n4 2 1 3\n4 3 2 1\n";

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 3;
}

function Demands({ place, go }: ScreenProps): JSX.Element {
  const { demand, total, size, rules, regions } = place;
  // A board with regions has no symmetry, and so no families.
  const demands = (["all", "unique", "any", "sample"] as const).filter((own) => own !== "unique" || !regions);
  return (
    <div class="line toolbar">
      <label class="line tick">
        <b>{t.check.demand}</b>
        <Select label={t.check.demand} value={demand} choices={demands.map((own) => [own, t.check.demands[own]])} onChange={(chosen) => go({ demand: chosen })} />
      </label>
      <Tick label={t.check.total} on={total} onChange={(on) => go({ total: on })} />
      {!regions && <Select label={t.size} value={size} choices={[...new Set([...upTo(MOST_SIZE + 1), size])].map((own) => [own, own ? `N = ${own}` : t.check.ownSize])} onChange={(chosen) => go({ size: chosen })} />}
      <BoardChoice given chosen={{ n: size, rules, regions }} onChange={({ n, ...chosen }) => go({ ...chosen, size: n, demand: chosen.regions && demand === "unique" ? "all" : demand })} />
    </div>
  );
}

function Picker({ folder, onPick }: { folder?: boolean; onPick: (files: File[]) => Promise<void> }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function onChange({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void {
    void onPick([...(currentTarget.files ?? [])].filter((file) => !isHidden(file.webkitRelativePath.replace(/^[^/]*/, ""))));
    currentTarget.value = "";
  }
  return (
    <>
      <input ref={input} type="file" multiple hidden {...{ webkitdirectory: folder }} onChange={onChange} />
      <Button label={folder ? t.check.folder : t.check.files} icon={folder ? "folder" : "file"} terse={folder ? "always" : "narrow"} onClick={() => input.current?.click()} />
    </>
  );
}

export function Check({ place, go }: ScreenProps): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useKept("pasted", "");
  const [sheets, setSheets] = useKept("sheets", NO_SHEETS);
  const [refusal, setRefusal] = useState<string>();
  const [hovering, setHovering] = useState(false);
  const { results, done, cancelled, cancel, resume } = useVerdicts(text, sheets, place);
  /** Whether the next verdict answers a tap, a paste or a drop, and must be brought into view. */
  const awaited = useRef(false);

  function fits(given: string): boolean {
    const tooLong = given.length > MOST_PASTED || given.split("\n").length > MOST_PASTED_LINES;
    setRefusal(tooLong ? t.check.tooLong(t.number(MOST_PASTED), t.number(MOST_PASTED_LINES)) : undefined);
    return !tooLong;
  }
  /** A file takes the place of an earlier one of its name. */
  async function take(files: File[]): Promise<void> {
    const others = kept("sheets", NO_SHEETS).filter(({ name }) => !files.some((file) => pathOf(file) === name));
    const why = !files.length ? t.check.noFiles : others.length + files.length > MOST_FILES ? t.check.tooMany(MOST_FILES) : undefined;
    setRefusal(why);
    awaited.current = !why;
    if (!why) setSheets(await sheetsOf(files, others));
  }
  function onDrop(event: DragEvent): void {
    setHovering(false);
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    if (!items.length) return;
    event.preventDefault();
    filesIn(items).then(take, () => setRefusal(t.check.closedFolder));
  }
  function fill(given: string): void {
    awaited.current = Boolean(given);
    setText(given);
  }
  function reveal(reports: HTMLElement | null): void {
    if (!awaited.current || !results.length) return;
    reports?.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
    awaited.current &&= !reports;
  }

  const tools = (
    <>
      <Picker onPick={take} />
      <Picker folder onPick={take} />
      {text ? <Button label={t.check.clear} icon="clear" terse="always" onClick={() => fill("")} /> : <Button label={t.check.example} onClick={() => fill(EXAMPLE)} />}
    </>
  );
  const doubted = results.some(({ id, verdict }) => id && verdict === "unchecked");
  return (
    <div
      class={hovering ? "stack screen check hovering" : "stack screen check"}
      onDragOver={(event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setHovering(true);
      }}
      onDragLeave={() => setHovering(false)}
      onDrop={onDrop}
    >
      <Demands place={place} go={go} />
      <div class="stack fill checking">
        <Panel title={t.check.output} kind="input" tools={tools}>
          {refusal && <Notice onClose={() => setRefusal(undefined)}>{refusal}</Notice>}
          <textarea
            ref={box}
            class="fill"
            aria-label={t.check.output}
            placeholder={t.check.placeholder}
            spellcheck={false}
            autocapitalize="off"
            wrap={text ? "off" : "soft"}
            value={text}
            onPaste={(event) => (awaited.current = fits(event.clipboardData?.getData("text") ?? "")) || event.preventDefault()}
            onInput={({ currentTarget }) => (fits(currentTarget.value) ? setText(currentTarget.value) : (currentTarget.value = text))}
          />
        </Panel>
        <div ref={reveal} class="stack fill reports">
          <p class="unseen" role="status">{done < 0 && results.map(({ name, message }) => `${name} ${message}`).join("; ")}</p>
          <div class="afloat">{done >= 0 && <Working label={t.check.checking} done={done} onStop={cancel} />}</div>
          {cancelled && <Cancelled onResume={resume} />}
          {sheets.length > 0 && (
            <div class="line tally">
              {(["right", "wrong", "unchecked"] as const).map((kind) => (
                <span key={kind}>{t.check.verdicts[kind]} <b>{results.filter(({ id, verdict }) => id && verdict === kind).length}</b></span>
              ))}
              {(doubted || place.encoding !== "UTF-8") && (
                <Select label={t.check.encoding} value={place.encoding} choices={(["UTF-8", "GBK", "UTF-16"] as const).map((own) => [own, t.check.encodedAs(own === "UTF-8" ? t.check.automatic : own)])} onChange={(encoding) => go({ encoding })} />
              )}
              <Button label={t.check.removeFiles} onClick={() => setSheets(NO_SHEETS)} />
            </div>
          )}
          {results.map((result) => (
            <Report key={result.id} result={result} alone={!result.id || sheets.length === 1} place={place} go={go} onLine={result.id ? undefined : (line) => box.current && selectLine(box.current, line)} />
          ))}
          {!text && !sheets.length && (
            <div class="stack centred badge welcome">
              <Icon name="right" />
              <h2>{t.check.welcome}</h2>
              {t.check.promises.map((promise) => <p key={promise} class="soft">{promise}</p>)}
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
