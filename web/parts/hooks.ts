// Keyboard shortcuts, and following an element's size.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** By KeyboardEvent's `key`. A letter is a capital only with Shift, whatever Caps Lock says, and
 * "Ctrl+z" stands for Command too. */
export type Shortcuts = Record<string, (() => void) | undefined>;

/** Someone who has just clicked a control expects the next key to step, and not to work it again. */
let clickedLast = false;
addEventListener("pointerdown", () => (clickedLast = true), true);
addEventListener("keydown", ({ key }) => (clickedLast &&= key !== "Tab"), true);

/** Whether the control that has the focus has its own use for the key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("dialog, textarea")) return true;
  // A box of one line has no use for a clicker's keys.
  if (target.matches("input[type=text]")) return !key.startsWith("Page");
  if (clickedLast) return false;
  if (key === " ") return target.matches("button, select, input:not([type=range]), summary");
  return /^(Arrow|Home|End)/.test(key) && target.matches("select, input, .scrolls");
}

const keyOf = ({ key, shiftKey }: KeyboardEvent): string => (key.length > 1 ? key : shiftKey ? key.toUpperCase() : key.toLowerCase());

export function obey(event: KeyboardEvent, shortcuts: Shortcuts): void {
  const act = shortcuts[(event.ctrlKey || event.metaKey ? "Ctrl+" : "") + keyOf(event)];
  if (!act || event.altKey || event.defaultPrevented || isTaken(event)) return;
  event.preventDefault();
  act();
}

/** For the whole page, wherever the focus is. */
export function useShortcuts(shortcuts: Shortcuts): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => obey(event, shortcuts);
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

export interface Room {
  width: number;
  height: number;
  /** The size of its text. */
  em: number;
}

/** For drawings that are made in pixels. */
export function useRoom(ref: RefObject<Element>): Room {
  const [room, setRoom] = useState({ width: 0, height: 0, em: 16 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const { width, height } = entry.contentRect;
      setRoom({ width, height, em: parseFloat(getComputedStyle(entry.target).fontSize) || 16 });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return room;
}
