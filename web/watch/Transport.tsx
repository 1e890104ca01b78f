// The buttons that move through time, and the timeline.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Place } from "../address/place";
import { useEngine, useWork } from "../engine/engine";
import { Button, Notice, Select, Working } from "../parts/controls";
import { ungrouped } from "../words/numbers";
import { t } from "../words/words";
import { AIM, type Recipe, type Survey } from "./frame";
import { LAST_STEP, type Player, recipesOf, SPEEDS } from "./player";

/** Where the end is out of sight, the timeline runs to the next power of ten. */
const horizonFor = (step: number): number => Math.min(Math.max(1000, 10 ** String(step).length), LAST_STEP);

/** Runs ahead in a worker of its own, to find the solutions and the end. Any error is the player's to tell. */
function useSurveys(place: Place): Survey[] | undefined {
  const engine = useEngine();
  const recipes = recipesOf(place);
  const survey = async (recipe: Recipe): Promise<Survey> => engine.call("watch_survey", [(await engine.call("watch_open", recipe)).search]);
  async function surveyAll(): Promise<Survey[]> {
    const surveys = await Promise.all(recipes.map(survey));
    engine.stop();
    return surveys;
  }
  const { value, busy } = useWork(JSON.stringify(recipes), surveyAll, engine);
  return busy ? undefined : value;
}

function Timeline({ player, place, onTyped }: { player: Player; place: Place; onTyped: (text: string) => void }): JSX.Element {
  const { step } = player.view;
  const [held, setHeld] = useState<{ step: number; horizon: number }>();
  const surveys = useSurveys(place);
  const ends = surveys?.map((survey) => survey.end ?? Infinity) ?? [Infinity];
  const end = player.view.ended ? step : Math.max(...ends);
  const horizon = held?.horizon ?? (end < Infinity ? end : horizonFor(step));
  const shown = held?.step ?? step;
  const done = `${Math.min(100, (100 * shown) / (horizon || 1))}%`;
  const marks = surveys?.flatMap(({ solutions }, lane) =>
    solutions.filter((at) => at <= horizon).map((at) => `M${(1000 * at) / (horizon || 1)} ${lane}v${2 / surveys.length}`),
  );
  return (
    <div class="bar">
      <div class="fill track">
        <input
          class="cover"
          type="range"
          aria-label={t.watch.timeline}
          max={horizon}
          value={shown}
          onPointerDown={() => setHeld({ step, horizon })}
          onPointerUp={() => setHeld(undefined)}
          onPointerCancel={() => setHeld(undefined)}
          onBlur={() => setHeld(undefined)}
          onInput={({ currentTarget: { valueAsNumber } }) => {
            if (held) setHeld({ horizon, step: valueAsNumber });
            player.goTo(valueAsNumber);
          }}
        />
        <svg aria-hidden="true" stroke-width="0.34em">
          <svg y="0.3em" height="0.55em" viewBox="0 0 1000 2" preserveAspectRatio="none" overflow="visible">
            <path d={marks?.join("")} stroke="var(--gold)" stroke-width="0.11rem" stroke-linecap="butt" vector-effect="non-scaling-stroke" />
          </svg>
          <line x2="100%" y1="50%" y2="50%" stroke="var(--line)" />
          <line x2={done} y1="50%" y2="50%" stroke="var(--accent)" />
          <circle cx={done} cy="50%" r="0.515em" fill="var(--surface)" stroke="var(--accent)" stroke-width="0.22em" />
        </svg>
      </div>
      <div class="bar step-number">
        <input
          type="text"
          inputMode="numeric"
          aria-label={t.watch.step}
          title={t.watch.goTo}
          style={{ width: `${t.number(horizon).length + 1.5}ch` }}
          ref={(input) => {
            if (input && (input !== document.activeElement || input.dataset.step !== String(shown))) {
              input.value = t.number(shown);
              input.dataset.step = String(shown);
            }
          }}
          onFocus={({ currentTarget }) => {
            player.halt();
            currentTarget.select();
          }}
          onChange={({ currentTarget }) => onTyped(currentTarget.value)}
          onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.closest<HTMLElement>(".transport")?.focus()}
        />
        <span class="soft">/ {end < Infinity ? t.number(end) : "?"}</span>
      </div>
    </div>
  );
}

export function Transport({ player, place }: { player: Player; place: Place }): JSX.Element {
  const { step, ended, playing, seeking, named = 0 } = player.view;
  // It takes the focus from a box that is entered and from a button that goes, so that the keys still step.
  const bar = useRef<HTMLDivElement>(null);
  const [refused, setRefused] = useState<{ text: string; step: number }>();
  function onTyped(text: string): void {
    const digits = ungrouped(text);
    setRefused(/^\d*$/.test(digits) ? undefined : { text, step });
    if (/^\d+$/.test(digits)) player.goToNamed(+digits);
  }
  function cancel(): void {
    player.halt();
    bar.current?.focus();
  }
  return (
    <div ref={bar} class="panel transport" role="group" aria-label={t.watch.controls} tabIndex={-1}>
      {refused?.step === step ? (
        <Notice onClose={() => setRefused(undefined)}>{t.watch.notAStep(refused.text)}</Notice>
      ) : (
        ended && step < named && <Notice onClose={() => player.goTo(step)}>{t.watch.pastTheEnd(t.number(named), t.number(step))}</Notice>
      )}
      <div class="bar frame moves">
        <Button label={t.watch.first} icon="first" terse="always" idle={!step} onClick={() => player.goTo(0)} />
        <Button label={t.watch.previousSolution} icon="previousSolution" terse="always" idle={!step} onClick={() => player.goTo(LAST_STEP, AIM.earlierSolution)} />
        <Button label={t.watch.back} icon="back" terse="always" idle={!step} onClick={() => player.stepBy(-1)} />
        <Button label={playing ? t.watch.pause : t.watch.play} icon={playing ? "pause" : "play"} terse="narrow" primary onClick={() => player.toggle()} />
        <Button label={t.watch.forward} icon="forward" terse="always" idle={ended} onClick={() => player.stepBy(1)} />
        <Button label={t.watch.nextSolution} icon="nextSolution" terse="always" idle={ended} onClick={() => player.goTo(LAST_STEP, AIM.solution)} />
        <Button label={t.watch.last} icon="last" terse="always" idle={ended} onClick={() => player.goTo(LAST_STEP)} />
      </div>
      <div class="fill time">
        <Timeline player={player} place={place} onTyped={onTyped} />
        {seeking && (
          <Working label={t.watch.seeking(t.number(seeking.at))} done={seeking.to < LAST_STEP ? seeking.at / seeking.to : -1} onStop={cancel} />
        )}
      </div>
      <Select label={t.watch.speed} value={player.speed} choices={SPEEDS.map((speed) => [speed, t.watch.perSecond(speed)])} onChange={player.setSpeed} />
    </div>
  );
}
