// Two searches of one problem, step for step: a race of two methods, or a bug beside the right search.
import type { JSX } from "preact";
import type { Place } from "../address/place";
import { Stage } from "../board/Squares";
import { methodNamed } from "../engine/engine";
import { Button } from "../parts/controls";
import { Icon } from "../parts/Icon";
import type { Picture } from "../save/picture";
import { t } from "../words/words";
import { type Frame, type Result, sceneOf } from "./frame";
import { methodsOf, type Player } from "./player";
import { Remedy } from "./Remedy";
import { Figures, Story } from "./Search";
import { Listing } from "./Workings";

function resultOf({ kind, step, cost, unit }: Result): string {
  return (kind === "solved" ? t.race.solved : t.race.failed[kind])(t.number(step), t.race.cost(t.figures[unit], t.number(cost)));
}

/** The boards of one moment with their words, for the screen and for saved pictures alike. */
export function pictureOf(place: Place, frames: Frame[]): Picture {
  const titles = place.bug ? [t.bug.faulty, t.bug.right] : methodsOf(place).map((name) => methodNamed(name).title);
  return frames.map((frame, index) => {
    const scene = sceneOf(place, frame);
    const alone = { scene, caption: frame.sentence, legend: frame.legend };
    if (frames.length === 1) return alone;
    // With the same margins, the two boards are the same size.
    return { ...alone, scene: { ...scene, counts: scene.counts ?? [] }, title: titles[index], result: frame.result && !place.bug ? resultOf(frame.result) : undefined };
  });
}

function Standing({ frames, titles }: { frames: Frame[]; titles: string[] }): JSX.Element {
  const [a = Infinity, b = Infinity] = frames.map(({ result }) => (result?.kind === "solved" ? result.step : Infinity));
  const settled = frames.every(({ result }) => result);
  const winner = titles[a < b ? 0 : 1] ?? "";
  const level = a < Infinity ? t.race.tie : settled ? t.race.neither : t.race.open;
  return <b class="across centred standing" role="status">{a === b ? level : settled && Math.max(a, b) === Infinity ? t.race.alone(winner) : t.race.first(winner)}</b>;
}

function Bug({ player, name }: { player: Player; name: string }): JSX.Element {
  const { parting, view: { step, lanes: [lane] } } = player;
  const far = lane?.parting === "far" ? t.bug.far : t.bug.never;
  return (
    <div class={`stack across parting ${step === parting ? "parted bad" : ""}`}>
      <p class="wash" role="status">
        {step === parting ? lane?.frame.lesson : parting ? t.bug[step < parting ? "before" : "after"](t.number(parting)) : far}
      </p>
      {parting && step !== parting && <Button label={t.bug.goThere} icon="bug" onClick={() => player.goTo(parting)} />}
      <Remedy name={name} labels={t.bug} />
      {lane && <div class="stack workings"><Listing code={lane.frame.code} fromZero /></div>}
    </div>
  );
}

export function Race({ player, place }: { player: Player; place: Place }): JSX.Element {
  const frames = player.view.lanes.map(({ frame }) => frame);
  const picture = pictureOf(place, frames);
  const titles = picture.map(({ title = "" }) => title);
  return (
    <div class={`rows fill race ${place.bug ? "bugged" : ""} ${player.hurried ? "still" : ""}`}>
      {!place.bug && <Standing frames={frames} titles={titles} />}
      {picture.map(({ scene, title, result }, index) => {
        const frame = frames[index] as Frame;
        const won = frame.result?.kind === "solved";
        return (
          <section key={index} class="stack lane" aria-label={title}>
            <h2 class="across centred brief">{title}</h2>
            <Stage scene={scene} />
            {!place.bug && <p class={`bar across toned result ${won ? "wash gold" : result ? "wash bad" : ""}`}>{result && <Icon name={won ? "cup" : "stop"} />}{result}</p>}
            <Story frame={frame} quiet={player.quiet} aside="" />
            {!place.bug && <Figures frame={frame} />}
            {frame.legend !== undefined && <small class="key">{frame.legend}</small>}
          </section>
        );
      })}
      {place.bug && <Bug player={player} name={place.bug} />}
    </div>
  );
}
