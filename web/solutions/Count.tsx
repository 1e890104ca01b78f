// Counting, by our fastest engine and by plain backtracking at the same time.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../address/place";
import { kept, useKept } from "../address/state";
import { boardText } from "../board/scene";
import { useEngine, useWork } from "../engine/engine";
import { Button, Notice } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { t } from "../words/words";

const SUGGESTED = { queens: [8, 12, 14, 16, 18], torus: [7, 11, 13, 17, 19], super: [10, 12, 14, 16, 18] };
/** Times that are shorter than this are mostly noise. */
const LEAST_COMPARED_SECONDS = 0.002;

interface Run {
  state: "ready" | "running" | "done" | "cancelled";
  done: number;
  seconds: number;
  count?: string;
  error?: string;
}
const READY: Run = { state: "ready", done: 0, seconds: 0 };

/** Counts from the moment `began`, if there is one. The last result for each board is kept. */
function useCount(size: number, board: string, plain: boolean, began: number): Run {
  const engine = useEngine();
  const key = `count ${size}${board.slice(size * size)} ${plain}`;
  const [ended, setEnded] = useKept(key, READY);
  const soFar = (state: Run["state"], done: number): Run => ({ state, done, seconds: (performance.now() - began) / 1000 });
  async function count(report: (done: number) => void, signal: AbortSignal): Promise<void> {
    let done = 0;
    const clock = setInterval(() => report(done), 100);
    const run = await engine.call("solutions_count", [size, board, plain, false], (share) => (done = share)).then(
      (result): Run => ({ ...result, state: "done", done: 1 }),
      (error: Error): Run => ({ ...soFar("cancelled", done), error: signal.aborted ? undefined : error.message }),
    );
    clearInterval(clock);
    // A count that is cancelled does not take the place of one that was finished.
    if (run.count || !kept(key, READY).count) setEnded(run);
  }
  const { busy, done } = useWork(began, count, engine);
  return busy ? soFar("running", done) : ended;
}

const expected = ({ done, seconds }: Run): number | undefined => (done === 1 || (done > 0 && seconds > 1) ? seconds / done : undefined);

function Runner({ title, about, run }: { title: string; about: string; run: Run }): JSX.Element {
  const whole = run.state === "done" ? undefined : expected(run);
  return (
    <div class={`panel runner ${run.count ? "good" : run.state}`} role="group" aria-label={title}>
      <h2>{title}</h2>
      <small class="fill">{about}</small>
      <p class={run.count ? "total" : "total soft"} aria-live={run.count ? "polite" : "off"}>
        {run.count ? t.number(BigInt(run.count)) : run.state === "ready" ? "?" : t.percent(Math.max(run.done, 0))}
      </p>
      <progress aria-label={title} value={Math.max(run.done, 0)} />
      <p class="line centred took">
        {run.state === "done" && <Icon name="right" />}
        {run.state !== "ready" && <b>{t.duration(run.seconds)}</b>}
        {run.state === "cancelled" && <span>{t.cancelled}</span>}
        {whole && <span>{t.count.expected(t.duration(whole))}</span>}
      </p>
      {run.error && <Notice>{run.error}</Notice>}
    </div>
  );
}

export function Count({ place, go }: ScreenProps): JSX.Element {
  const { n, rules, regions } = place;
  const board = boardText(n, {}, place);
  const runners = useRef<HTMLDivElement>(null);
  const [asked, setAsked] = useState({ board, began: 0 });
  if (asked.board !== board) Object.assign(asked, { board, began: 0 });
  const fast = useCount(n, board, false, asked.began);
  const plain = useCount(n, board, true, asked.began);
  const running = [fast, plain].some(({ state }) => state === "running");
  const slower = expected(plain);
  const times = fast.count && slower && fast.seconds > LEAST_COMPARED_SECONDS ? Number((slower / fast.seconds).toPrecision(2)) : 0;

  function begin(size: number): void {
    go({ n: size, family: 1, turn: 0 });
    setAsked({ board: boardText(size, {}, place), began: performance.now() });
    runners.current?.querySelector("progress")?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div class="stack centred counting">
      <p class="question">{t.count.question(n)}</p>
      <div class="line centred">
        <Button label={running ? t.cancel : t.count.begin} icon={running ? "close" : "play"} primary onClick={() => (running ? setAsked({ board, began: 0 }) : begin(n))} />
        {!regions && <span>{t.count.orTry}</span>}
        {!regions && SUGGESTED[rules].map((size) => <Button key={size} label={String(size)} onClick={() => begin(size)} />)}
      </div>
      <div ref={runners} class="rows runners">
        <Runner title={t.count.fast} about={regions || rules !== "queens" ? t.count.masksAbout : t.count.fastAbout} run={fast} />
        <Runner title={t.count.plain} about={t.count.plainAbout} run={plain} />
      </div>
      <p>{times > 1 ? t.count.times(t.number(times)) : t.count.growth}</p>
    </div>
  );
}
