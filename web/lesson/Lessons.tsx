// The Lesson screen: the text, with live boards where it had commands.
import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Go, type Place, readAddress, type ScreenProps, writeAddress } from "../address/place";
import { keep, kept, useKept } from "../address/state";
import { Experiment } from "../compare/Compare";
import { Button } from "../parts/controls";
import { obey } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { GameBoard, useGame } from "../play/Game";
import { shortcutsOf, usePlayer } from "../watch/player";
import { Search } from "../watch/Search";
import { Transport } from "../watch/Transport";
import { t } from "../words/words";
import { type Exhibit, type Lesson, LESSONS } from "./text";

/** A step that the text has asked a board for. Each click makes a new one. */
interface Cue {
  step: number;
}

function LiveSearch({ view, cue, ...props }: ScreenProps & { view?: string; cue?: Cue }): JSX.Element {
  const player = usePlayer(props);
  const [lane] = player.view.lanes;
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!cue) return;
    player.goTo(cue.step);
    ref.current?.focus({ preventScroll: true });
    for (const part of [".story", ".stage"]) ref.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }, [player, cue]);
  const showsDiagram = view ? view !== "code" : !lane?.frame.population;
  // The keys belong to the board that was last touched, or that the text last sent to a step.
  return (
    <div
      ref={ref}
      class="stack"
      tabIndex={-1}
      onPointerDown={({ currentTarget }) => currentTarget.matches(":focus-within") || currentTarget.focus({ preventScroll: true })}
      onKeyDown={(event) => obey(event, shortcutsOf(player))}
    >
      {lane ? <Search player={player} lane={lane} only={showsDiagram ? "diagram" : "workings"} {...props} /> : <div class="stack search" />}
      <Transport player={player} place={props.place} />
    </div>
  );
}

function LiveGame({ name, ...props }: ScreenProps & { name: string }): JSX.Element {
  const game = useGame(props, name);
  return (
    <div class="stack" onKeyDown={(event) => obey(event, game.shortcuts)}>
      <GameBoard place={props.place} game={game} />
    </div>
  );
}

/** It has a place of its own, which enters the address only when it is opened in its screen. */
function Live({ name, exhibit: { link, view }, place: { lang, embed }, cue }: { name: string; exhibit: Exhibit; place: Place; cue?: Cue }): JSX.Element {
  const own = readAddress(useKept(name, link)[0], lang).place;
  const go = useCallback<Go>((changes) => keep(name, writeAddress({ ...readAddress(kept(name, link), "en").place, ...changes })), [name, link]);
  const opener = (
    <a class="button" href={writeAddress({ ...own, lang, embed })}>
      <span>{t.lesson.open(t.screens[own.screen])}</span>
      <Icon name="open" />
    </a>
  );
  if (own.screen !== "watch" && own.screen !== "play") return <p class="prose">{opener}</p>;
  return (
    <figure class="live">
      {own.screen === "watch" ? <LiveSearch place={own} go={go} view={view} cue={cue} /> : <LiveGame name={name} place={own} go={go} />}
      <figcaption class="frame">{opener}</figcaption>
    </figure>
  );
}

/** Keeps the reader's place, as a part's index and how much of it has gone by, which holds in either
 * language. Until the reader moves, it is returned to whenever a board that is drawn shifts the text. */
function useBookmark(name: string, language: string): { current: HTMLElement | null } {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const boxes = (): DOMRect[] => [...(ref.current?.children ?? [])].map((part) => part.getBoundingClientRect());
    let returnedTo = scrollY;
    let height = 0;
    function restore(): void {
      const [index, gone] = kept(name, [-1, 0] as const);
      const box = boxes()[index];
      scrollTo(0, box ? scrollY + box.top + gone * box.height : 0);
      returnedTo = scrollY;
      height = ref.current?.offsetHeight ?? 0;
    }
    function note(): void {
      if (scrollY === returnedTo || height !== ref.current?.offsetHeight) return;
      const all = boxes();
      const index = all.filter(({ top }) => top <= 0).length - 1;
      const box = all[index];
      keep(name, [index, box ? -box.top / box.height : 0]);
      returnedTo = NaN;
    }
    const observer = new ResizeObserver(() => (Number.isNaN(returnedTo) ? (height = ref.current?.offsetHeight ?? 0) : restore()));
    restore();
    if (ref.current) observer.observe(ref.current);
    history.scrollRestoration = "manual";
    addEventListener("scroll", note);
    return () => {
      observer.disconnect();
      removeEventListener("scroll", note);
    };
  }, [name, language]);
  return ref;
}

function Article({ lesson: { title, parts }, place }: { lesson: Lesson; place: Place }): JSX.Element {
  const [cues, setCues] = useState<Record<number, Cue>>({});
  const name = `lesson ${place.lesson}`;
  function onClick({ target }: MouseEvent, index: number): void {
    const step = target instanceof HTMLElement && target.dataset.go;
    if (step) setCues({ [index - 1]: { step: +step } });
  }
  return (
    <article ref={useBookmark(name, place.lang)}>
      <h2 class="prose">{title}</h2>
      {parts.map((part, index) => {
        if (typeof part === "string") return <div key={index} class="prose" dangerouslySetInnerHTML={{ __html: part }} onClick={(event) => onClick(event, index)} />;
        return "link" in part ? <Live key={index} name={`${name} board ${index}`} exhibit={part} place={place} cue={cues[index]} /> : <Experiment key={index} task={part} />;
      })}
    </article>
  );
}

export function Lessons({ place, go }: ScreenProps): JSX.Element {
  const lessons = LESSONS[t.language];
  const [lesson, next] = lessons.slice(place.lesson - 1);
  return (
    <div class="lessons">
      <nav class="line centred" aria-label={t.lesson.lessons}>
        {lessons.map(({ title }, index) => (
          <a key={index} class="button" href={writeAddress({ ...place, lesson: index + 1 })} aria-current={index + 1 === place.lesson && "page"}>
            <b class="toned">{index + 1}</b>
            {title}
          </a>
        ))}
      </nav>
      {lesson && <Article key={place.lesson} lesson={lesson} place={place} />}
      {next && (
        <p class="prose onward">
          <Button label={t.lesson.next(next.title)} primary onClick={() => go({ lesson: place.lesson + 1 })} />
        </p>
      )}
    </div>
  );
}
