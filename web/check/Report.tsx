// One file's verdict, its diagnosis, and its faulty boards.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ScreenProps, startOf } from "../address/place";
import { holds, type Scene } from "../board/scene";
import { Stage } from "../board/Squares";
import type { Fault, Verdict } from "../engine/calls";
import { Button } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Remedy } from "../watch/Remedy";
import { t } from "../words/words";
import type { Result } from "./files";

const FAULTS_AT_ONCE = 12;
const ICONS = { right: "right", wrong: "close", unchecked: "unsure" } as const;
const TONES = { right: "good", wrong: "bad", unchecked: "gold" };

function sceneOf({ size, queens, pair, row }: Fault, regions: string): Scene | undefined {
  if (!size || !queens) return undefined;
  return {
    size,
    regions: regions.length === size * size ? regions : undefined,
    queens: queens.map((at) => ({ name: String(at), at, kind: pair && holds([pair[0], pair[1]], at) ? "attacked" : undefined })),
    pairs: pair && [pair],
    row: row === undefined ? undefined : { at: row, empty: true },
  };
}

function Diagnosis({ diagnosis: { grounds, named, bugs }, place: { lang, embed }, go }: Required<Pick<Verdict, "diagnosis">> & ScreenProps): JSX.Element {
  return (
    <div class="stack wash gold diagnosis">
      <h3 class="toned">{named ? t.check.likelyBug : t.check.possibleBugs}</h3>
      {bugs.map(({ name, size, cause }) => (
        <div key={name} class="stack suspect">
          <div class="line">
            <p class="capital"><b>{cause}</b></p>
            <Button label={t.check.watchBug} icon="bug" primary={named} onClick={() => go({ ...startOf("watch", lang), embed, n: size, bug: name })} />
          </div>
          {named && <Remedy name={name} labels={t.check} />}
        </div>
      ))}
      <p class="capital">{grounds}</p>
    </div>
  );
}

interface Props extends ScreenProps {
  result: Result;
  alone: boolean;
  onLine?: (line: number) => void;
}

export function Report({ result, alone, onLine, place, go }: Props): JSX.Element {
  const [shown, setShown] = useState(alone ? FAULTS_AT_ONCE : 0);
  const { name, verdict, message, diagnosis, error, more: untold = "0" } = result;
  // A summary has its outcome before the first colon. Any other message is a reason, and is left whole.
  const isSummary = verdict !== "unchecked" || (error && !message.includes(error.message));
  const [, outcome = t.check.verdicts[verdict], detail = message] = (isSummary && /^(.*?)[:：] ?(.*)$/.exec(message)) || [];
  const faults = error && isSummary ? [error, ...result.faults] : result.faults;
  const [hidden, more] = [Math.max(faults.length - shown, 0), +untold];
  return (
    <article class={`panel rows report ${verdict} ${TONES[verdict]}`}>
      <div class="bar badge verdict">
        <Icon name={ICONS[verdict]} />
        <div>
          <h2 class="toned capital">
            {outcome} {name && <bdi>{name}</bdi>}
          </h2>
          <p class="capital">{detail}</p>
        </div>
      </div>
      {diagnosis && <Diagnosis diagnosis={diagnosis} place={place} go={go} />}
      {shown > 0 && faults.length > 0 && (
        <ul class="rows faults still">
          {faults.slice(0, shown).map((fault, index) => {
            const [scene, line] = [sceneOf(fault, place.regions), fault.line];
            return (
              <li key={index} class={scene ? fault.reason : "across"}>
                {scene && <Stage scene={scene} />}
                <p>
                  {line && (onLine ? <button type="button" onClick={() => onLine(line)}>{t.check.line(line)}</button> : <b>{t.check.line(line)}</b>)}
                  <span class="capital">{fault.message}</span>
                </p>
              </li>
            );
          })}
        </ul>
      )}
      {hidden > 0 && <Button label={t.check.showFaults(t.number(hidden + more))} onClick={() => setShown(shown + FAULTS_AT_ONCE)} />}
      {!hidden && more > 0 && <p>{t.andMore(t.number(more))}</p>}
    </article>
  );
}
