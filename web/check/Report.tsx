// One file's verdict, its diagnosis, and its faulty boards.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ScreenProps, startOf } from "../address/place";
import { holds, type Scene } from "../board/scene";
import { Stage } from "../board/Squares";
import type { Fault, Verdict } from "../engine/calls";
import { catalog } from "../engine/engine";
import { Button } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { t } from "../words/words";

const FAULTS_AT_ONCE = 12;
const ICONS = { right: "right", wrong: "close", unchecked: "unsure" } as const;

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
    <div class="diagnosis">
      <h3>{named ? t.check.likelyBug : t.check.possibleBugs}</h3>
      {bugs.map((bug) => ({ ...catalog().bugs.find(({ name }) => name === bug.name), ...bug })).map(({ name, size, cause, mend, faultyLine, rightLine }) => (
        <div key={name} class="line suspect">
          <p><b>{cause}</b></p>
          <Button label={t.check.watchBug} icon="bug" primary={named} onClick={() => go({ ...startOf("watch", lang), embed, n: size, bug: name })} />
          {named && (
            <dl>
              <dt>{t.check.faultyLine}</dt>
              <dd><code>{faultyLine}</code></dd>
              <dt>{t.check.rightLine}</dt>
              <dd><code>{rightLine}</code></dd>
              <dt>{t.check.mend}</dt>
              <dd>{mend}</dd>
            </dl>
          )}
        </div>
      ))}
      <p>{grounds}</p>
    </div>
  );
}

interface Props extends ScreenProps {
  result: Verdict & { name: string };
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
    <article class={`panel report ${verdict}`}>
      <div class="bar verdict">
        <Icon name={ICONS[verdict]} />
        <div>
          <h2>
            {outcome} {name && <bdi>{name}</bdi>}
          </h2>
          <p>{detail}</p>
        </div>
      </div>
      {diagnosis && <Diagnosis diagnosis={diagnosis} place={place} go={go} />}
      {shown > 0 && faults.length > 0 && (
        <ul class="faults still">
          {faults.slice(0, shown).map((fault, index) => {
            const [scene, line] = [sceneOf(fault, place.regions), fault.line];
            return (
              <li key={index} class={scene ? fault.reason : "bare"}>
                {scene && <Stage scene={scene} />}
                <p>
                  {line && (onLine ? <button type="button" onClick={() => onLine(line)}>{t.check.line(line)}</button> : <b>{t.check.line(line)}</b>)}
                  <span>{fault.message}</span>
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
