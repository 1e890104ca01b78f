// A method's insides: its code with the lines that have just run, its calls and stack, its population.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ScreenProps } from "../address/place";
import type { Method } from "../engine/calls";
import { Panel, Segments } from "../parts/controls";
import { t } from "../words/words";
import type { Frame, Member } from "./frame";

const TOKENS = /(#(?!include|define).*|\/\/.*|\/\*.*)|\b(if|elif|else|for|in|while|return|def|and|or|not|break|continue|repeat|static|void|int|bool|double|unsigned|const)\b/g;

function coloured(line: string): (string | JSX.Element)[] {
  return line.split(TOKENS).map((piece, index) => (!piece || index % 3 === 0 ? piece : index % 3 === 1 ? <span class="soft">{piece}</span> : <b class="accent toned">{piece}</b>));
}

/** Scrolls only the list, where scrollIntoView would move the page too. */
function useInSight(where: unknown): { current: HTMLOListElement | null } {
  const ref = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = ref.current;
    const current = [...(list?.querySelectorAll<HTMLElement>("[aria-current=true]") ?? [])];
    const [first, last] = [current[0], current.at(-1)];
    if (!list || !first || !last) return;
    const lowest = last.offsetTop + last.offsetHeight * 2 - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, lowest), first.offsetTop - first.offsetHeight / 2);
  }, [where]);
  return ref;
}

export function Listing({ code, fromZero, tools }: { code: Frame["code"]; fromZero: boolean; tools?: JSX.Element }): JSX.Element {
  const text = code.lines.join("\n");
  const lines = useMemo(() => text.split("\n").map(coloured), [text]);
  return (
    <Panel title={t.watch.code} kind="code" tools={tools}>
      <ol ref={useInSight(`${code.ran} ${text}`)} class="scrolls" tabIndex={0} aria-label={t.watch.code} translate={false}>
        {lines.map((line, index) => (
          <li key={index} aria-current={Boolean((code.ran >> index) & 1)}>{index === code.faulty ? <mark class="bad">{line}</mark> : line}</li>
        ))}
        {fromZero && <li class="soft">{t.watch.fromZero}</li>}
      </ol>
    </Panel>
  );
}

export function Code({ frame, method, place, go }: ScreenProps & { frame: Frame; method: Method }): JSX.Element {
  const tools = (
    <>
      {method.twofold && (
        <Segments label={t.watch.form} value={place.form} choices={[["recursive", t.watch.recursive], ["stack", t.watch.withStack]]} onChange={(form) => go({ form }, "replace")} />
      )}
      <Segments label={t.watch.codeLanguage} value={place.code} choices={[["pseudo", t.watch.pseudocode], ["c", "C"], ["python", "Python"]]} onChange={(chosen) => go({ code: chosen }, "replace")} />
    </>
  );
  return <Listing code={frame.code} fromZero={place.code !== "pseudo"} tools={tools} />;
}

export function Calls({ calls, onStep }: { calls: NonNullable<Frame["calls"]>; onStep: (step: number) => void }): JSX.Element {
  const named = calls.some(({ call }) => call);
  return (
    <Panel title={named ? t.watch.calls : t.watch.stack} kind="calls" tools={named && <b class="soft">{t.watch.stack}</b>}>
      <ol ref={useInSight(calls.length)} class="scrolls" tabIndex={0} aria-label={named ? t.watch.calls : t.watch.stack} translate={false}>
        {calls.map(({ call, row, column, loop, placedAt }, depth) => (
          <li
            key={depth}
            class="bar"
            aria-current={depth === calls.length - 1}
            title={placedAt ? t.watch.placedAt(t.number(placedAt)) : ""}
            onClick={() => placedAt && onStep(placedAt)}
          >
            <span>{call || t.watch.row(row)}</span>
            <span class="soft loop">{loop}</span>
            {placedAt && <b class="pushed">{column}</b>}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** The fitness comes first, since a long row of genes runs out of sight. */
function Genes({ label, member, kind }: { label: string; member: Member; kind?: (row: number) => string }): JSX.Element {
  const Gene = kind ? "b" : "span";
  return (
    <tr>
      <th scope="row">{label}</th>
      <td class="fitness">{member.fitness}</td>
      <td class="genes" style={{ "--gene": member.columns.length > 9 ? "2.9ch" : "2.1ch" }}>{member.columns.map((column, row) => <Gene key={row} class={kind?.(row)}>{column + 1}</Gene>)}</td>
    </tr>
  );
}

const [FROM_A, FROM_B] = ["passed accent", "passed good"];

/** The fittest members, and how the best child was bred. */
export function Population({ frame: { population = [], parents = [], last } }: { frame: Frame }): JSX.Element {
  const [[child], [first, second], { cut = 0, mutated_row: mutated }] = [population, parents, last];
  const kind = (above: string, below: string) => (row: number): string => `${row === cut ? "cut" : ""} ${row < cut ? above : below}`;
  return (
    <Panel title={t.watch.population} kind="population">
      <div class="scrolls" tabIndex={0} role="group" aria-label={t.watch.population}>
        <table>
          <thead>
            <tr>
              <th scope="col" colSpan={2} class="fitness">{t.watch.fitness}</th>
              <th scope="col">{t.watch.columns}</th>
            </tr>
          </thead>
          {child && first && second && (
            <tbody class="birth">
              <Genes label={t.watch.parent("A")} member={first} kind={kind(FROM_A, "soft")} />
              <Genes label={t.watch.parent("B")} member={second} kind={kind("soft", FROM_B)} />
              <Genes label={t.watch.child} member={child} kind={(row) => (row === mutated ? kind("mutated", "mutated") : kind(FROM_A, FROM_B))(row)} />
            </tbody>
          )}
          <tbody>{population.map((member, index) => <Genes key={index} label={String(index + 1)} member={member} />)}</tbody>
        </table>
      </div>
    </Panel>
  );
}
