// The Solutions screen: a table with a row a family, and a column a turn or a mirror; or a count.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../address/place";
import { Thumbnail } from "../board/Board";
import { BoardChoice } from "../board/Choice";
import { boardText, type Scene } from "../board/scene";
import { Stage } from "../board/Squares";
import { useAnswer, useEngine } from "../engine/engine";
import { Button, Cancelled, Notice, Segments, Working } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { Save } from "../save/Save";
import { t } from "../words/words";
import { Count } from "./Count";

const PAGE = 12;
/** Up to here the totals come at once. */
const MOST_TOTALLED = 16;
const TURNS = [0, 1, 2, 3, 4, 5, 6, 7] as const;
const MIRRORS: Record<number, number | undefined> = { 4: 90, 5: 0, 6: 45, 7: 135 };

/** Regions have no symmetry, so there each solution is a family by itself. */
function Families({ place, go }: ScreenProps): JSX.Element {
  const { n, regions, family: number } = place;
  const turn = regions ? 0 : place.turn;
  const board = boardText(n, {}, place);
  const [saving, setSaving] = useState(false);
  const counter = useEngine();
  const page = useAnswer(useEngine(), "solutions_families", [n, board, !regions, number - 1 - ((number - 1) % PAGE)]);
  const total = useAnswer(counter, "solutions_count", n <= MOST_TOTALLED ? [n, board, false, false] : null).value?.count;
  const unique = useAnswer(counter, "solutions_count", total ? [n, board, false, !regions] : null).value?.count;
  const { skip = 0, families = [], more = false } = page.value ?? {};
  const family = families[number - 1 - skip];
  const member = family?.[turn];
  const scene: Scene = { size: n, regions, queens: member?.squares.map((at, name) => ({ name, at })) ?? [], mirror: member && MIRRORS[turn] };
  const matrix = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const row = matrix.current?.querySelector("[aria-pressed=true]")?.closest("tr");
    if (row) matrix.current?.scrollTo(0, row.offsetTop - matrix.current.clientHeight / 2);
  }, [page.value]);

  return (
    <div class="stack fill search">
      <div class="stack chosen">
        <Stage scene={scene} />
        <div class="stack story" role="status">
          <p class="sentence">{member?.sentence}</p>
          <p class="lesson">{member?.lesson}</p>
          {member && <Button label={t.save.title} icon="save" terse="always" onClick={() => setSaving(true)} />}
        </div>
      </div>
      <div class="panel fill gallery">
        <div class="line panel-head">
          <h2>{total && unique ? t.solutions.totals(+total, regions ? undefined : +unique) : t.screens.solutions}</h2>
          {(skip > 0 || more) && (
            <div class="line">
              <Button label={t.solutions.firstPage} icon="first" terse="always" idle={!skip} onClick={() => go({ family: 1 })} />
              <Button label={t.solutions.earlier} icon="back" terse="always" idle={!skip} onClick={() => go({ family: skip + 1 - PAGE })} />
              <Button label={t.solutions.later} icon="forward" terse="always" idle={!more} onClick={() => go({ family: skip + 1 + PAGE })} />
              {unique && <Button label={t.solutions.lastPage} icon="last" terse="always" idle={!more} onClick={() => go({ family: +unique })} />}
            </div>
          )}
        </div>
        {page.busy && <Working label={t.solutions.listing} done={-1} onStop={page.cancel} />}
        {page.cancelled && <Cancelled onResume={page.resume} />}
        {page.error && <Notice>{page.error}</Notice>}
        {page.value && !page.busy && !family && <p class="empty-note">{number > 1 ? t.solutions.noSuchFamily(t.number(number)) : t.solutions.none(n)}</p>}
        {families.flat().some(({ repeats }) => repeats) && <small class="legend">{t.solutions.faded}</small>}
        {families.length > 0 && (
          <div ref={matrix} class={regions ? "scrolls soft matrix flat" : "scrolls soft matrix"}>
            <table>
              <thead>
                <tr>
                  <th scope="col"><span class="unseen">{t.solutions.family}</span></th>
                  {TURNS.map((own) => (
                    <th key={own} scope="col">
                      <Icon name={`turn${own}`} />
                      <span>{t.solutions.turns[own]}</span>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {families.map((members, index) => (
                  <tr key={index}>
                    <th scope="row">{skip + index + 1}</th>
                    {members.map(({ squares, repeats, sentence }, own) => (
                      <td key={own} class="frame">
                        <button
                          type="button"
                          class={repeats ? "button repeat" : "button"}
                          aria-label={repeats ? `${sentence} ${t.solutions.repeat}` : sentence}
                          aria-pressed={members === family && own === turn}
                          onClick={() => go({ family: skip + index + 1, turn: own }, "replace")}
                        >
                          <Thumbnail size={n} queens={squares} regions={regions} />
                        </button>
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        )}
      </div>
      {saving && <Save name={`queens-${n}-family-${number}`} picture={[{ scene, caption: member?.sentence ?? "" }]} onClose={() => setSaving(false)} />}
    </div>
  );
}

export function Solutions({ place, go }: ScreenProps): JSX.Element {
  return (
    <div class="stack screen solutions">
      <div class="bar toolbar">
        <BoardChoice chosen={place} onChange={(chosen) => go({ ...chosen, family: 1, turn: 0 })} />
        <Segments label={t.screens.solutions} value={place.count} choices={[[false, t.solutions.browse], [true, t.count.title]]} onChange={(count) => go({ count })} />
        <p class="fill soft summary">{place.count ? t.count.summary : !place.regions && t.solutions.summary}</p>
      </div>
      {place.count ? <Count place={place} go={go} /> : <Families key={boardText(place.n, {}, place)} place={place} go={go} />}
    </div>
  );
}
