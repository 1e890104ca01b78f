// `nqueens compare`, run on the spot: the Compare screen, and a lesson's experiments.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FIELDS, type ScreenProps } from "../address/place";
import { useKept } from "../address/state";
import { upTo } from "../board/Board";
import type { Calls, Row } from "../engine/calls";
import { catalog, quick, useAnswer, useEngine, useWork } from "../engine/engine";
import { Button, Entry, Notice, Segments, Select, Tick, Working } from "../parts/controls";
import { download, Still } from "../save/Save";
import { t } from "../words/words";

const MOST_SIZE = 1000;
const MOST_SIZES = 64;
const RULES = ["queens", "torus", "super"] as const;
/** As lab_format in the C. */
const FORMAT = { CSV: 1, JSON: 2, SVG: 3 } as const;

export interface Task {
  from: number;
  to: number;
  rules: string;
  methods: string[];
  /** Whether tree searches go on to their ends. */
  all: boolean;
  /** Of a local search; 0 for the command's default. */
  runs: number;
  seed: string;
  settings: string[];
}

const rowsText = (rows: Row[]): string =>
  rows.map((row) => [row.method, row.size, row.runs, row.solved, row.mean_steps_solved ?? -1, row.mean_steps_failed ?? -1, row.seconds ?? -1].join(" ")).join("\n");

const titleOf = (method: string): string => catalog().subjects.find(({ name }) => name === method)?.title ?? method;

/** Measures a row at a time, so that Cancel keeps those that are made, and the work can go on from there.
 * `refusals` say why some are missing: the first reason for each method. */
function useLab(task: Task): { rows: Row[]; refusals: string[]; controls: JSX.Element } {
  const engine = useEngine();
  const key = `measurements ${JSON.stringify(task)}`;
  const [made, setMade] = useKept<ReturnType<Calls["compare_row"]>[]>(key, []);
  const [order, setOrder] = useState<{ key: string }>();
  useLayoutEffect(() => setOrder(undefined), [key]);
  const plan = upTo(task.to - task.from + 1).flatMap((index) => task.methods.map((method) => ({ size: task.from + index, method })));
  const next = plan[made.length];

  async function run(): Promise<void> {
    let known = next ? made : [];
    setMade(known);
    for (const { size, method } of plan.slice(known.length)) {
      known = [...known, await engine.call("compare_row", [size, task.rules, method, task.seed, task.settings.join(), task.runs, task.all])];
      setMade(known);
    }
    engine.stop();
  }
  const { busy, error, cancel } = useWork(order?.key === key && order, run, engine);
  const controls = (
    <>
      {busy && next ? (
        <Working label={t.compare.running(titleOf(next.method), next.size)} done={made.length / plan.length} onStop={cancel} />
      ) : (
        <Button label={!made.length ? t.compare.run : next ? t.compare.goOn : t.compare.again} icon="chart" primary idle={!plan.length} onClick={() => setOrder({ key })} />
      )}
      {error && <Notice>{error}</Notice>}
    </>
  );
  const refusals = task.methods.flatMap((method) => made.find(({ skipped }, index) => skipped && plan[index]?.method === method)?.skipped ?? []);
  return { rows: made.flatMap(({ row }) => row ?? []), refusals, controls };
}

function Table({ rows, caption }: { rows: (Partial<Row> & Pick<Row, "method" | "size">)[]; caption: string }): JSX.Element {
  const rounded = (value: number | null | undefined): string => (typeof value === "number" ? t.number(value < 100 ? +value.toPrecision(3) : Math.round(value)) : "–");
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label={caption}>
      <table class="results">
        <caption class="soft">{caption}</caption>
        <thead>
          <tr>{t.compare.heads.map((head) => <th key={head} scope="col">{head}</th>)}</tr>
        </thead>
        <tbody>
          {rows.map(({ method, size, runs = 0, solved = 0, mean_steps_solved: ifSolved, mean_steps_failed: ifNot, seconds }) => (
            <tr key={`${method} ${size}`}>
              <th scope="row">{titleOf(method)}</th>
              <td>{size}</td>
              <td>{rounded(runs || null)}</td>
              <td class="share" style={{ "--done": solved / (runs || 1) }}>{runs ? t.percent(solved / runs) : "–"}</td>
              <td>{rounded(ifSolved)}</td>
              <td>{rounded(ifNot)}</td>
              <td>{rounded(seconds && 1000 * seconds)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Experiment({ task }: { task: Task }): JSX.Element {
  const { rows, controls } = useLab(task);
  const known = catalog().methods.flatMap(({ settings }) => settings);
  const settings = task.settings.map((pair) => pair.split("=")).map(([name, value]) => `${known.find((own) => own.name === name)?.title} = ${value}`);
  return (
    <figure class="panel rows experiment">
      <Table rows={task.methods.map((method, index) => rows[index] ?? { method, size: task.from })} caption={[`N = ${task.from}`, ...settings].join(", ")} />
      <small>{t.compare.note}</small>
      {controls}
    </figure>
  );
}

export function Compare({ place, go }: ScreenProps): JSX.Element {
  const { subjects } = catalog();
  const { from, to, rules, all, seed } = place;
  const offered = subjects.filter(({ local }) => !(all && local));
  const methods = offered.map(({ name }) => name).filter((name) => !place.methods.length || place.methods.includes(name));
  const unknown = place.methods.filter((name) => !subjects.some((subject) => subject.name === name));
  const fault = from > to ? t.compare.backwards : to - from >= MOST_SIZES && t.compare.tooWide(MOST_SIZES);
  const { rows, refusals, controls } = useLab({ from, to: fault ? from - 1 : to, rules, methods, all, runs: 0, seed, settings: [] });
  const plot = useAnswer(quick, "compare_report", rows.length ? [FORMAT.SVG, rowsText(rows)] : null).value?.text;
  const name = `queens-${from}-${to}`;

  const sizeEntry = (key: "from" | "to"): JSX.Element => {
    function enter(text: string): string | undefined {
      const size = FIELDS[key].read(text, 0);
      if (size) go({ [key]: size });
      return size ? undefined : t.settings.range(true, "1", t.number(MOST_SIZE));
    }
    return <Entry label={t.compare[key]} keypad="numeric" value={String(place[key])} onEnter={enter} />;
  };
  const toggle = (own: string): void => go({ methods: methods.includes(own) && methods.length > 1 ? methods.filter((other) => other !== own) : [...new Set([...methods, own])] });
  const save = async (format: "CSV" | "JSON"): Promise<void> =>
    download(new Blob([(await quick.call("compare_report", [FORMAT[format], rowsText(rows)])).text]), `${name}.${format.toLowerCase()}`);
  return (
    <div class="rows compare">
      <div class="panel rows experiment">
        <div class="line">
          {sizeEntry("from")}
          {sizeEntry("to")}
          <Select label={t.rules.title} value={rules} choices={RULES.map((own) => [own, t.rules.names[own]])} onChange={(own) => go({ rules: own })} />
          <Segments label={t.compare.goal} value={all} choices={[[false, t.compare.first], [true, t.compare.all]]} onChange={(own) => go({ all: own })} />
        </div>
        <div class="line" role="group" aria-label={t.compare.methods}>
          {offered.map((own) => <Tick key={own.name} label={own.title} on={methods.includes(own.name)} onChange={() => toggle(own.name)} />)}
        </div>
        {unknown.length > 0 && <Notice onClose={() => go({ methods })}>{t.compare.unknown(unknown.join(", "))}</Notice>}
        {fault && <Notice>{fault}</Notice>}
        {controls}
      </div>
      {refusals.length > 0 && <Notice>{refusals.join(" ")}</Notice>}
      {plot ? (
        <div class="panel rows experiment">
          <Still svg={plot} name={name} label={t.compare.plot}>
            <Button label="CSV" onClick={() => void save("CSV")} />
            <Button label="JSON" onClick={() => void save("JSON")} />
          </Still>
          <Table rows={rows} caption={t.compare.results} />
          <small>{t.compare.note}</small>
        </div>
      ) : (
        <p class="empty-note">{t.compare.invite}</p>
      )}
    </div>
  );
}
