// A board whose squares answer to a finger, a mouse, the keyboard and a screen reader.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Square } from "../engine/calls";
import { obey } from "../parts/hooks";
import { t } from "../words/words";
import { Board, measure, upTo } from "./Board";
import type { Scene } from "./scene";

interface Touching {
  /** `other` is for the right button, or the X key. */
  onPick?: (square: Square, other: boolean) => void;
  onPoint?: (square: Square | undefined) => void;
}

function Squares({ scene, onPick, onPoint }: Touching & { scene: Scene }): JSX.Element {
  const { size } = scene;
  const { margin, width, height } = measure(scene);
  const [cursor, setCursor] = useState(0);
  const grid = useRef<HTMLDivElement>(null);

  const contents = (scene.numbers ?? []).map((number) => (number === null ? "" : String(number)));
  const note = (squares: Square[] | undefined, words: string): void =>
    squares?.forEach(([row, column]) => (contents[row * size + column] = words));
  note([...(scene.crosses ?? []), ...(scene.struck ?? [])], t.board.ruledOut);
  note(scene.blocks, t.board.blocked);
  note(scene.crossed, t.board.crossed);
  for (const { at, kind } of scene.queens) note([at], t.board[kind ?? "queen"]);
  note(scene.picked && [scene.picked], t.board.picked);

  function cell(row: number, column: number): JSX.Element {
    const index = row * size + column;
    const point = (): void => onPoint?.([row, column]);
    const pick = (other: boolean): (() => void) | undefined => onPick && (() => onPick([row, column], other));
    const go = (down: number, across: number) => (): void => (grid.current?.children[row + down]?.children[column + across] as HTMLElement | undefined)?.focus();
    return (
      <div
        key={column}
        role="gridcell"
        aria-label={t.board.square(row + 1, column + 1, scene.regions?.[index], contents[index])}
        tabIndex={index === (cursor < size * size ? cursor : 0) ? 0 : -1}
        onFocus={() => {
          setCursor(index);
          point();
        }}
        onBlur={() => onPoint?.(undefined)}
        onMouseMove={point}
        onKeyDown={(event) => obey(event, { ArrowUp: go(-1, 0), ArrowDown: go(1, 0), ArrowLeft: go(0, -1), ArrowRight: go(0, 1), " ": pick(false), Enter: pick(false), x: pick(true) })}
        onClick={pick(false)}
        onContextMenu={(event) => {
          if (onPick) event.preventDefault();
          onPick?.([row, column], true);
        }}
      />
    );
  }

  const share = (part: number, total: number): string => `${(100 * part) / total}%`;
  return (
    <div
      ref={grid}
      class="squares"
      role="grid"
      aria-label={t.board.squares}
      style={{ cursor: onPick && "pointer", left: share(margin, width), top: share(margin, height), width: share(size * 100, width), height: share(size * 100, height) }}
      onMouseLeave={() => onPoint?.(undefined)}
      // A click must not take the arrow keys away from the steps.
      onMouseDown={(event) => onPick ?? event.preventDefault()}
    >
      {upTo(size).map((row) => <div key={row} role="row">{upTo(size).map((column) => cell(row, column))}</div>)}
    </div>
  );
}

/** As large as its parent's room allows. */
export function Stage({ scene, ...touching }: Touching & { scene: Scene }): JSX.Element {
  const { width, height } = measure(scene);
  const standing = scene.queens.filter(({ kind }) => kind !== "ghost").map(({ at }) => `${at[0] + 1},${at[1] + 1}`);
  return (
    <div class="stage" style={{ "--shape": width / height }}>
      <div class="fitted">
        <Board scene={scene} label={t.board.whole(scene.size, standing)} />
        {(touching.onPick ?? touching.onPoint) && <Squares scene={scene} {...touching} />}
      </div>
    </div>
  );
}
