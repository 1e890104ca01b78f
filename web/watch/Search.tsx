// One search: its board, beside its words, its code and its tree or chart.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place, ScreenProps } from "../address/place";
import { boardText, holds, same, type Scene } from "../board/scene";
import { Stage } from "../board/Squares";
import type { Square } from "../engine/calls";
import { methodNamed, quick, useAnswer } from "../engine/engine";
import { Button } from "../parts/controls";
import { t } from "../words/words";
import { Chart, Tree } from "./Diagrams";
import { type Figure, type Frame, sceneOf, toneOf } from "./frame";
import type { Lane, Player } from "./player";
import { Quiz, useQuiz } from "./Quiz";
import { Calls, Code, Population } from "./Workings";

/** What the step did. An aside takes the place of its lesson. */
export function Story({ frame, quiet, aside }: { frame: Frame; quiet: boolean; aside?: string }): JSX.Element {
  return (
    <div class={`stack story ${frame.solved ? "gold" : toneOf(frame)}`} aria-live={quiet && !frame.solved ? "off" : "polite"} data-step={frame.step}>
      <p class="sentence">{frame.sentence}</p>
      <p class={aside ? "lesson aside" : "lesson"}>{aside ?? frame.lesson}</p>
    </div>
  );
}

export function Figures({ frame: { figures } }: { frame: Frame }): JSX.Element {
  const text = (name: Figure, value: number | null): string =>
    value === null ? "–" : name === "chance" ? t.percent(value) : name === "temperature" ? value.toFixed(3) : t.number(value);
  return (
    <dl class="figures">
      {(Object.entries(figures) as [Figure, number | null][]).map(([name, value]) => (
        <div key={name}>
          <dt class="soft">{t.figures[name]}</dt>
          <dd>{text(name, value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Who attacks a square, as arrows and in words; while `busy`, the square before. A queen that is `absent` has no say. */
function useAttackers(place: Place, { queens, blocks = [] }: Scene, at?: Square, absent?: Square): { arrows: Scene["arrows"]; sentence: string; busy?: boolean } | undefined {
  const standing = queens.filter((queen) => queen.kind !== "ghost" && !(absent && same(queen.at, absent))).map((queen) => queen.at);
  const { value, busy } = useAnswer(quick, "board_explain", at ? [place.n, boardText(place.n, { x: blocks, Q: standing }, place), ...at] : null);
  return value && { ...value, busy };
}

interface Props extends ScreenProps {
  player: Player;
  lane: Lane;
  /** Where there is room for just one of them. */
  only?: "workings" | "diagram";
}

export function Search({ player, lane: { frame, furthest, tree }, only, place, go }: Props): JSX.Element {
  const method = methodNamed(place.method);
  const [enlarged, setEnlarged] = useState(false);
  const onStep = (step: number): void => player.goTo(step);
  const quiz = useQuiz(place, frame, onStep);
  const scene = sceneOf(place, frame);

  // Pointing at a square shows who attacks it, until the next step. So does a wrong square in the quiz.
  const [pointed, setPointed] = useState<{ at: Square; frame: Frame }>();
  const at = place.quiz ? quiz.missed : pointed?.frame === frame ? pointed.at : undefined;
  // In a local search, the queen of the square's row is the one who would move there.
  const mover = method.local ? scene.queens.find((queen) => queen.kind !== "ghost" && queen.at[0] === at?.[0])?.at : undefined;
  const probe = useAttackers(place, scene, at, quiz.missed ? frame.asked?.square : mover);
  const onPoint = (square: Square | undefined): void => void (String(square) !== String(at) && setPointed(square && { at: square, frame }));

  const seen = place.quiz ? frame : furthest;
  const shown = only ?? (enlarged ? "diagram" : "both");
  const enlarge = !only && <Button label={t.watch.enlarge} icon={enlarged ? "shrink" : "grow"} terse="always" pressed={enlarged} onClick={() => setEnlarged(!enlarged)} />;
  return (
    <div class={`stack fill search ${enlarged ? "enlarged" : ""} ${player.hurried ? "still" : ""}`}>
      <Stage
        scene={{ ...scene, picked: quiz.missed, ...(probe && { arrows: probe.arrows, pairs: undefined }) }}
        onPick={quiz.onPick}
        onPoint={player.view.playing || place.quiz ? undefined : onPoint}
      />
      <div class="stack fill beside">
        <Story frame={frame} quiet={player.quiet} aside={place.quiz ? "" : probe?.sentence} />
        {place.quiz && <Quiz frame={frame} quiz={quiz} refusal={!at || !probe || probe.busy ? "" : probe.arrows?.length || holds(place.blocks, at) ? probe.sentence : undefined} />}
        {frame.legend !== undefined && <small class="key">{frame.legend}</small>}
        {!place.quiz && <Figures frame={frame} />}
        <div class="stack fill views">
          {shown !== "diagram" && (
            <div class={`stack workings ${place.code}`}>
              <Code frame={frame} method={method} place={place} go={go} />
              {frame.calls && <Calls calls={frame.calls} onStep={onStep} />}
              {frame.population && <Population frame={frame} />}
            </div>
          )}
          {shown !== "workings" && tree && <Tree part={tree} frame={frame} seen={seen} onStep={onStep} tools={enlarge} />}
          {shown !== "workings" && frame.chart && <Chart frame={frame} seen={seen} onStep={onStep} tools={enlarge} />}
        </div>
      </div>
    </div>
  );
}
