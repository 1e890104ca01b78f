// The dialog that saves a picture, or a film of some steps.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useEngine, useWork } from "../engine/engine";
import { Button, Dialog, Notice, Segments, Working } from "../parts/controls";
import { AIM, CODE, type Frame, type Recipe } from "../watch/frame";
import { ungrouped } from "../words/numbers";
import { t } from "../words/words";
import { dataUrlOf, draw, paint, type Picture, standalone } from "./picture";

const PNG_SCALE = 2;
const FIRST_FILM_STEPS = 30;
const MOST_FRAMES = 300;
const STEP_MS = 600;
const HOLD_MS = 2000;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Where downloads are blocked, as in WeChat, a long press saves an image: but no SVG, and no blob's address. */
function Preview({ file, label }: { file?: Blob | null; label: string }): JSX.Element {
  const source = useWork(file, () => dataUrlOf(file as Blob)).value;
  return (
    <div class="stack centred preview">
      {source && <img src={source} alt={label} />}
      <small>{t.save.hold}</small>
    </div>
  );
}

/** A drawing, and the buttons that save it. `children` are more buttons. */
export function Still({ svg, name, label, children }: { svg: string; name: string; label: string; children?: ComponentChildren }): JSX.Element {
  const { value: png, busy } = useWork(svg, async () => {
    const { canvas } = await paint(svg, PNG_SCALE);
    return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  });
  return (
    <>
      <Preview file={png} label={label} />
      <div class="line centred">
        {children}
        <Button label="SVG" onClick={() => download(new Blob([svg], { type: "image/svg+xml" }), `${name}.svg`)} />
        <Button label="PNG" idle={busy || !png} onClick={() => png && download(png, `${name}.png`)} />
      </div>
    </>
  );
}

interface Subject {
  /** The one on the screen. */
  step: number;
  recipes: Recipe[];
  pictureOf: (frames: Frame[]) => Picture;
}

function Film({ subject: { step: now, recipes, pictureOf }, name }: { subject: Subject; name: string }): JSX.Element {
  // It runs searches of its own, and leaves those on the screen where they are.
  const engine = useEngine();
  const [range, setRange] = useState([now, now + FIRST_FILM_STEPS].map(String));
  const [order, setOrder] = useState<number[]>();
  const [first = NaN, last = NaN] = order ?? [];
  const isSound = first <= last && last - first < MOST_FRAMES && Number.isSafeInteger(last + 1);

  async function frameAt(search: number, step: number): Promise<Frame> {
    await engine.call("watch_aim", [search, AIM.step, step]);
    while (!(await engine.call("watch_run", [search])).arrived) continue;
    return engine.call("watch_frame", [search, CODE.pseudo, false, false]);
  }
  async function shoot(report: (done: number) => void, signal: AbortSignal): Promise<{ file: Blob; holds: string }> {
    engine.stop(); // each GIF needs a fresh worker
    const searches = await Promise.all(recipes.map((recipe) => engine.call("watch_open", recipe)));
    for (let step = first; ; step++) {
      const frames = await Promise.all(searches.map(({ search }) => frameAt(search, step)));
      const end = Math.max(...frames.map((frame) => frame.step));
      if (end < first) throw new Error(t.watch.pastTheEnd(t.number(first), t.number(end)));
      const isLast = step === last || frames.every((frame) => frame.ended);
      const painted = await paint(draw(pictureOf(frames)), 1);
      signal.throwIfAborted();
      report((step - first) / (last - first + 1));
      const held = isLast || frames.some((frame) => frame.solved && frame.step === step);
      await engine.call("gif_add", [painted.getImageData(0, 0, painted.canvas.width, painted.canvas.height), held ? HOLD_MS : STEP_MS]);
      if (!isLast) continue;
      const file = new Blob([await engine.call("gif_finish", [])], { type: "image/gif" });
      download(file, `${name}-${first}-${end}.gif`);
      return { file, holds: t.save.filmed(t.number(first), t.number(end)) };
    }
  }
  const { value: made, busy, done, error, cancel } = useWork(isSound && order, shoot, engine);
  const fault = order && !isSound ? t.save.badRange(MOST_FRAMES) : error;
  const begin = (): void => setOrder(range.map((text) => Number(/^\d+$/.exec(ungrouped(text))?.[0])));
  return (
    <>
      {made && !busy && <Preview file={made.file} label={made.holds} />}
      {!busy ? (
        <div class="line">
          <b class="fill" role="status">{made?.holds ?? t.save.steps}</b>
          {[t.save.from, t.save.to].map((label, index) => (
            <input
              key={label}
              type="text"
              inputMode="numeric"
              aria-label={label}
              title={label}
              value={range[index]}
              onInput={({ currentTarget }) => setRange(range.map((text, own) => (own === index ? currentTarget.value : text)))}
            />
          ))}
          <Button label="GIF" onClick={begin} />
        </div>
      ) : (
        <Working label={t.save.filming} done={done} onStop={cancel} />
      )}
      {fault && <Notice>{fault}</Notice>}
    </>
  );
}

export function Save({ name, picture, film, onClose }: { name: string; picture: Picture; film?: Subject; onClose: () => void }): JSX.Element {
  const [what, setWhat] = useState("board");
  const diagram = document.querySelector<SVGSVGElement>("svg.drawing");
  const kind = diagram?.classList[0] ?? "";
  const shown = JSON.stringify(picture);
  const svg = useMemo(() => (diagram && what === kind ? standalone(diagram) : draw(JSON.parse(shown) as Picture)), [diagram, what, kind, shown]);
  const choices: [string, string][] = [["board", t.save.board], [kind, kind === "tree" ? t.tree.title : t.save.chart], ["film", t.save.steps]];
  return (
    <Dialog title={t.save.title} onClose={onClose}>
      {film && <Segments label={t.save.what} value={what} choices={choices.filter(([own]) => own)} onChange={setWhat} />}
      {film && what === "film" ? (
        <Film subject={film} name={name} />
      ) : (
        <Still svg={svg} name={[name, film?.step, what === kind ? kind : undefined].filter((part) => part !== undefined).join("-")} label={t.save.preview} />
      )}
    </Dialog>
  );
}
