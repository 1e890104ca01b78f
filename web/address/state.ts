// The one owner of what must outlast Back, a reload, a visit to another tab and a change of language:
// the place, which the address shows, and whatever else the screens keep.
import { useCallback, useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { Language } from "../engine/calls";
import { type Go, type Place, readAddress, type Screen, startOf, writeAddress } from "./place";

/** Change it with the shape of anything that is kept: a tab may outlive a release of the page. */
const PREFIX = "nqueens-2 ";
/** Safari throws at more than 100 changes of the address in 30 seconds. */
const LEAST_GAP_MS = 350;

const values = new Map<string, unknown>();
const unsaved = new Set<string>();
const listeners = new Set<(key: string) => void>();
let unwritten: Visit | undefined;
let writtenAt = -Infinity;
let timer = 0;

/** It ends with the browser's tab, so a shared computer keeps nobody's work. The frames of a course
 * page would all share it, so they have none; nor has a browser that forbids it, and throws. */
function stored<Result>(access: (storage: Storage) => Result): Result | undefined {
  try {
    return window === top ? access(sessionStorage) : undefined;
  } catch {
    return undefined;
  }
}

function flush(): void {
  clearTimeout(timer);
  timer = 0;
  writtenAt = performance.now();
  for (const key of unsaved)
    stored((storage) => {
      storage.removeItem(PREFIX + key); // if there is no room for the new value, the old must not come back
      if (values.get(key) !== undefined) storage.setItem(PREFIX + key, JSON.stringify(values.get(key)));
    });
  unsaved.clear();
  if (unwritten) history.replaceState(unwritten.work, "", writeAddress(unwritten.place));
  unwritten = undefined;
}
addEventListener("pagehide", flush);

function flushSoon(): void {
  timer ||= setTimeout(flush, writtenAt + LEAST_GAP_MS - performance.now());
}

export function kept<Value>(key: string, initial: Value): Value {
  if (!values.has(key)) values.set(key, stored((storage): unknown => JSON.parse(storage.getItem(PREFIX + key) ?? "")));
  return (values.get(key) as Value | undefined) ?? initial;
}

/** The value must be fit for JSON. Undefined forgets it. */
export function keep(key: string, value: unknown): void {
  values.set(key, value);
  unsaved.add(key);
  flushSoon();
  for (const listener of listeners) listener(key);
}

/** Like useState, but the value belongs to the key, and not to the component. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = (changed: string): void => void (changed === key && redraw());
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [key]);
  return [kept(key, initial), useCallback((value) => keep(key, value), [key])];
}

interface Visit {
  place: Place;
  /** Names a game, a search or the like. Several entries of the history may lead to it, and each
   * finds it as it was last left. */
  work: string;
  damage: string[];
  /** Counts the times that the browser, and not the page, has changed the address. */
  arrivals: number;
}

const newWork = (): string => `work ${Math.random().toString(36).slice(2)}`;

function record(visit: Visit, how: "push" | "replace"): Visit {
  // In a frame, new entries would take over the Back button of the page around it.
  if (how === "push" && !visit.place.embed) {
    flush();
    history.pushState(visit.work, "", writeAddress(visit.place));
  } else unwritten = visit;
  keep(visit.work, writeAddress(visit.place));
  keep(`last ${visit.place.screen}`, visit.work);
  keep("language", visit.place.lang);
  return visit;
}

/** A link opens as it is written. An entry that has been here before goes on with its work. */
function arrive(arrivals: number): Visit {
  const lang = kept<Language>("language", /^zh\b/i.test(navigator.language) ? "zh" : "en");
  const work = typeof history.state === "string" ? history.state : newWork();
  const left = kept(work, "");
  const { place, damage } = readAddress(left || location.hash, lang);
  const visit = record({ place: left ? { ...place, lang } : place, work, damage, arrivals }, "replace");
  history.replaceState(work, "");
  // A link stays in the address as it was given, so a damaged one can be mended there.
  if (!left) unwritten = undefined;
  return visit;
}

export const workOn = (screen: Screen): string => kept(`last ${screen}`, "");

/** Where a screen's tab leads. A link with no demand means "any", which is no default for a student. */
export function lastOn(screen: Screen, lang: Language): Place {
  const left = kept(workOn(screen), "");
  return left ? { ...readAddress(left, lang).place, lang } : { ...startOf(screen, lang), demand: "all" };
}

export function useVisit(): [Visit, Go, resume: (screen: Screen) => void] {
  const [visit, setVisit] = useState(() => arrive(0));
  const latest = useRef(visit);
  useLayoutEffect(() => {
    const follow = (): void => setVisit((latest.current = arrive(latest.current.arrivals + 1)));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  const move = useCallback((changes: Partial<Place>, how: "push" | "replace", work: string) => {
    const before = latest.current;
    const place = { ...before.place, ...changes };
    if (writeAddress(place) === writeAddress(before.place)) return;
    setVisit((latest.current = record({ ...before, place, work, damage: how === "push" ? [] : before.damage }, how)));
  }, []);
  const go = useCallback<Go>((changes, how = "push") => move(changes, how, how === "push" ? newWork() : latest.current.work), [move]);
  return [visit, go, (screen) => move(lastOn(screen, visit.place.lang), "push", workOn(screen) || newWork())];
}
