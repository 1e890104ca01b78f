// The Watch screen: what to run, the search or the race, and the controls.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { FIELDS, type Place, randomSeed, type ScreenProps, startOf, takes } from "../address/place";
import { BoardChoice } from "../board/Choice";
import type { Setting } from "../engine/calls";
import { catalog, methodNamed, quick } from "../engine/engine";
import { Button, Dialog, Entry, Notice, Select, SizeChoice } from "../parts/controls";
import { useShortcuts } from "../parts/hooks";
import { Save } from "../save/Save";
import { t } from "../words/words";
import { boardOf, type Lane, methodsOf, type Player, recipesOf, shortcutsOf, usePlayer } from "./player";
import { pictureOf, Race } from "./Race";
import { Search } from "./Search";
import { Transport } from "./Transport";

/** Among the methods, the choice that leads to the bugs. */
const BUGS = "bugs";

function Settings({ place, lanes, change, onClose }: { place: Place; lanes: Lane[]; change: (changes: Partial<Place>) => void; onClose: () => void }): JSX.Element {
  const methods = methodsOf(place).map(methodNamed).filter(({ local }) => local);
  const settings = new Map(methods.flatMap((method) => method.settings).map((setting) => [setting.name, setting]));
  const inForce = Object.assign({}, ...lanes.map((lane) => lane.settings).reverse(), place.settings) as Record<string, number | undefined>;

  function set(setting: Setting, text: string): string | undefined {
    if (text && !takes(setting, Number(text))) return t.settings.range(setting.whole, t.number(setting.least), t.number(setting.most));
    const others = Object.entries(place.settings).filter(([name]) => name !== setting.name);
    change({ settings: Object.fromEntries(text ? [...others, [setting.name, Number(text)]] : others) });
    return undefined;
  }
  function setSeed(text: string): string | undefined {
    const seed = FIELDS.seed.read(text, place.n);
    if (seed) change({ seed });
    return seed ? undefined : t.settings.range(true, "0", "2⁶⁴ − 1");
  }
  // Another setting may be entered while the first board is being read.
  const changeLatest = useRef(change);
  changeLatest.current = change;
  async function setStart(text: string): Promise<string | undefined> {
    try {
      const start = text ? (await quick.call("watch_start", [place.n, boardOf(place), text])).columns : [];
      changeLatest.current({ start });
      return undefined;
    } catch (refusal) {
      return (refusal as Error).message;
    }
  }
  return (
    <Dialog title={t.settings.title} onClose={onClose}>
      <Entry label={t.settings.seed} help={t.settings.seedHelp} keypad="numeric" value={place.seed} onEnter={setSeed} />
      <Entry label={t.settings.start} help={t.settings.startHelp(place.n)} keypad="text" placeholder={t.settings.random} value={FIELDS.start.write(place.start)} onEnter={setStart} />
      {[...settings.values()].map((setting) => (
        <Entry key={setting.name} label={setting.title} value={String(inForce[setting.name] ?? "")} onEnter={(text) => set(setting, text)} />
      ))}
    </Dialog>
  );
}

/** On a small screen, scrolls down until the reply to a tap is clear of the bar. It never scrolls up, or
 * from step to step while playing, since the reader may have gone to the code or the tree. */
function useReplyInSight({ view: { step, playing, lanes } }: Player): { current: HTMLDivElement | null } {
  const ref = useRef<HTMLDivElement>(null);
  const moment = playing || lanes;
  const begun = playing || step > 0;
  useLayoutEffect(() => {
    function reveal(): void {
      const bar = ref.current?.querySelector(".transport")?.getBoundingClientRect().top ?? 0;
      const replies = ref.current?.querySelectorAll(begun ? ".stage, .story, .quiz, .parted > p" : ".sentence") ?? [];
      const hidden = Math.max(...[...replies].map((reply) => reply.getBoundingClientRect().bottom)) - Math.min(bar, innerHeight);
      if (hidden > 0) scrollBy(0, hidden + 6);
    }
    reveal();
    // The quiz's reply grows when the word on a wrong square comes.
    const observer = new ResizeObserver(reveal);
    ref.current?.querySelectorAll(".quiz").forEach((quiz) => observer.observe(quiz));
    return () => observer.disconnect();
  }, [moment, begun]);
  return ref;
}

export function Watch({ place, go }: ScreenProps): JSX.Element {
  const { methods, bugs } = catalog();
  const player = usePlayer({ place, go });
  const { lanes, error, step } = player.view;
  const [dialog, setDialog] = useState<"settings" | "save">();
  useShortcuts(shortcutsOf(player));

  /** Another search begins at its start, with the settings that it takes. The same one stays where it is. */
  function change(changes: Partial<Place>): void {
    const wanted = { ...place, ...changes };
    const taken = methodsOf(wanted).flatMap((name) => methodNamed(name).settings.map((setting) => setting.name));
    wanted.settings = Object.fromEntries(Object.entries(wanted.settings).filter(([name]) => taken.includes(name)));
    if (String(recipesOf(wanted)) !== String(recipesOf(place))) go({ ...wanted, step: 0 });
  }
  const choices = methods.map(({ name, title }): [string, string] => [name, title]);
  const method = methodNamed(place.method);
  const running = methodsOf(place);
  const racing = running.length > 1 && !place.bug;
  const rival = (methods[methods.indexOf(method) + 1] ?? methods[methods.length - 2] ?? method).name;
  function choose(name: string): void {
    if (name === BUGS) change({ bug: bugs[0]?.name, method: FIELDS.method.initial, versus: "", quiz: false, rules: "queens", regions: "", ...bare });
    else change({ method: name, bug: "", versus: !racing ? "" : name === place.versus ? place.method : place.versus });
  }
  const bare = { queens: [], blocks: [], start: [] };
  const [lane] = lanes;
  // The search before stays until this one has its first frame, or the screen would blink.
  const shown = useRef(<div class="fill" />);
  if (lane) shown.current = lanes.length > 1 ? <Race player={player} place={place} /> : <Search player={player} lane={lane} place={place} go={go} />;

  return (
    <div ref={useReplyInSight(player)} class="stack screen watch">
      <div class="bar toolbar">
        <Select label={t.watch.method} value={place.bug ? BUGS : place.method} choices={[...choices, [BUGS, t.bug.method]]} onChange={choose} />
        {racing && <Select label={t.watch.rival} value={place.versus} choices={choices.filter(([name]) => name !== place.method)} onChange={(versus) => change({ versus })} />}
        {place.bug ? <SizeChoice size={place.n} onChange={(n) => change({ n, ...bare })} /> : <BoardChoice chosen={place} onChange={(chosen) => change({ ...chosen, ...bare })} />}
        {place.bug && <Select label={t.bug.which} value={place.bug} choices={bugs.map(({ name, title }) => [name, title])} onChange={(bug) => change({ bug })} />}
        {running.some((name) => methodNamed(name).local) && (
          <>
            <Button label={t.watch.shuffle} icon="dice" terse="narrow" onClick={() => change({ seed: String(randomSeed()), start: [] })} />
            <Button label={t.settings.title} icon="settings" terse="narrow" onClick={() => setDialog("settings")} />
          </>
        )}
        {place.queens.length + place.blocks.length > 0 && (
          <Button label={t.emptyBoard} icon="empty" terse="narrow" onClick={() => change({ queens: [], blocks: [] })} />
        )}
        <p class="fill soft summary">{running.length === 1 && method.summary}</p>
        {!place.bug && (
          <>
            <Button label={t.watch.race} icon="race" pressed={racing} onClick={() => change({ versus: racing ? "" : rival, quiz: false })} />
            <Button label={t.watch.quiz} icon="quiz" pressed={place.quiz} onClick={() => go({ quiz: !place.quiz, versus: "" })} />
          </>
        )}
        <Button label={t.save.title} icon="save" terse="narrow" idle={!lane} onClick={() => setDialog("save")} />
      </div>
      {error ? (
        <div class="fill">
          <Notice onClose={() => go({ ...startOf("watch", place.lang), n: place.n, embed: place.embed })}>{error}</Notice>
        </div>
      ) : (
        shown.current
      )}
      <Transport player={player} place={place} />
      {dialog === "settings" && <Settings place={place} lanes={lanes} change={change} onClose={() => setDialog(undefined)} />}
      {dialog === "save" && lane && (
        <Save
          name={`queens-${place.n}-${running.join("-")}`}
          picture={pictureOf(place, lanes.map(({ frame }) => frame))}
          film={{ step, recipes: recipesOf(place), pictureOf: (frames) => pictureOf(place, frames) }}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}
