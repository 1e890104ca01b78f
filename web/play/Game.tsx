// A board to fill by hand, with its attacks, hints and undo.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place, ScreenProps } from "../address/place";
import { keep, useKept, workOn } from "../address/state";
import { boardText, holds, type Queen, same, type Scene, squaresOf } from "../board/scene";
import { Stage } from "../board/Squares";
import type { Advice, Look, Square } from "../engine/calls";
import { quick, useAnswer, useEngine } from "../engine/engine";
import { Button, Notice, Segments, Tick, Working } from "../parts/controls";
import type { Shortcuts } from "../parts/hooks";
import { t } from "../words/words";

const MOST_UNDONE = 1000;
/** Of those, how many a new game takes over from the one before. */
const MOST_CARRIED = 20;
const MOST_PAIRS_TOLD = 4;

type Position = Pick<Place, "n" | "rules" | "regions" | "queens" | "blocks" | "placed" | "crossed">;
const positionOf = ({ n, rules, regions, queens, blocks, placed, crossed }: Place): Position => ({ n, rules, regions, queens, blocks, placed, crossed });

export interface Game {
  look?: Look;
  advice?: Advice;
  error?: string;
  hinting: boolean;
  /** A "push" begins another game. */
  change: (changes: Partial<Position>, how?: "push" | "replace") => void;
  showHint: (shown: boolean) => void;
  undo?: () => void;
  redo?: () => void;
  shortcuts: Shortcuts;
}

/** A game that is not the Play screen's needs a `name` to keep its undo history under. */
export function useGame({ place, go }: ScreenProps, name?: string): Game {
  const { n, queens, blocks, placed, crossed } = place;
  const board = boardText(n, { b: crossed, q: placed, x: blocks, Q: queens }, place);
  const key = (): string => `moves of ${name ?? workOn("play")}`;
  const [[past, future]] = useKept<[Position[], Position[]]>(key(), [[], []]);
  const [hinted, setHinted] = useState<string>();
  const engine = useEngine();
  const look = useAnswer(quick, "board_look", [n, board]);
  const advice = useAnswer(engine, "board_advise", [n, board]);
  const [present, last, next] = [positionOf(place), past.at(-1), future[0]];

  function move(changes: Partial<Position>, before: Position[], after: Position[], how: "push" | "replace" = "replace"): void {
    go(changes, how);
    keep(key(), [before.slice(how === "push" ? -MOST_CARRIED : -MOST_UNDONE), after]);
  }
  const undo = last && ((): void => move(last, past.slice(0, -1), [present, ...future]));
  const redo = next && ((): void => move(next, [...past, present], future.slice(1)));
  const showHint = (shown: boolean): void => setHinted(shown ? board : undefined);
  return {
    look: look.value?.marks.length === n * n ? look.value : undefined,
    advice: advice.busy ? undefined : advice.value,
    error: look.error ?? advice.error,
    hinting: hinted === board,
    change: (changes, how) => move(changes, [...past, present], [], how),
    showHint,
    undo,
    redo,
    shortcuts: { "Ctrl+z": undo, u: undo, "Ctrl+y": redo, "Ctrl+Z": redo, h: () => showHint(true) },
  };
}

export function sceneOf({ n, regions, queens, blocks, placed, crossed }: Place, { look, advice, hinting }: Game, attacks: boolean): Scene {
  const pairs = look?.pairs.map(({ pair }) => pair) ?? [];
  const attacked = new Set(pairs.flat().map(String));
  const { square, lift, reason } = (hinting && advice) || {};
  return {
    size: n,
    regions,
    queens: [
      ...queens.map((at): Queen => ({ name: String(at), at, kind: "fixed" })),
      ...placed.map((at): Queen => ({ name: String(at), at, kind: attacked.has(String(at)) ? "attacked" : undefined })),
    ],
    blocks,
    crossed,
    crosses: attacks && !look?.solved ? squaresOf(look?.marks ?? "", n, "x") : [],
    struck: reason?.crossed,
    dots: square && !lift ? [square] : reason?.squares,
    ring: square && { at: square, tone: lift ? "bad" : "good" },
    pairs,
    solved: look?.solved,
  };
}

export function GameBoard({ place, game, children }: { place: Place; game: Game; children?: JSX.Element }): JSX.Element {
  const { look, advice, hinting } = game;
  // A puzzle's count would tell at once whether a move is right.
  const isPuzzle = Boolean(place.queens.length || place.blocks.length || place.regions);
  const [counting, setCounting] = useKept(isPuzzle ? "counting in a puzzle" : "counting", !isPuzzle);
  const [crossing, setCrossing] = useKept("crossing", false);
  const [attacks, setAttacks] = useKept("marking attacks", true);
  const [refused, setRefused] = useState<{ place: Place; hinting: boolean }>();

  function onPick(square: Square, other: boolean): void {
    if (holds(place.queens, square) || holds(place.blocks, square)) return setRefused({ place, hinting });
    const without = (squares: Square[]): Square[] => squares.filter((own) => !same(own, square));
    const list = crossing || other ? "crossed" : "placed";
    const emptied = { placed: without(place.placed), crossed: without(place.crossed) };
    game.change(holds(place[list], square) ? emptied : { ...emptied, [list]: [...emptied[list], square] });
  }
  const told = look?.pairs.slice(0, MOST_PAIRS_TOLD) ?? [];
  const struck = (hinting && advice?.reason?.crossed) || [];
  function aside(): string | undefined {
    if (refused?.place === place && refused.hinting === hinting) return t.play.locked;
    if (hinting) return advice?.hint;
    if (look?.solved) return "";
    return told[0]?.sentence ?? (counting && (place.placed.length || place.rules === "queens") ? advice?.outlook : look?.goal);
  }
  return (
    <div class="stack fill search game">
      <Stage scene={sceneOf(place, game, attacks)} onPick={onPick} />
      <div class="stack fill beside">
        <div class={`stack story ${look?.solved ? "gold" : told.length ? "bad" : ""}`} role="status">
          {!hinting && <p class="sentence">{look?.sentence}</p>}
          <p class={hinting ? "lesson capital aside" : "lesson capital"}>{aside()}</p>
          {struck.length > 0 && <Button label={t.play.crossOut} primary onClick={() => game.change({ crossed: [...place.crossed, ...struck] })} />}
          {hinting && !advice && !game.error && <Working label={t.play.thinking} done={-1} onStop={() => game.showHint(false)} />}
        </div>
        {game.error && <Notice>{game.error}</Notice>}
        <div class="panel actions">
          <div class="line">
            <Segments label={t.play.tool} value={crossing} choices={[[false, t.play.queen, "queen"], [true, t.play.cross, "cross"]]} onChange={setCrossing} />
            <Button label={t.play.hint} icon="hint" terse="narrow" idle={look?.solved} onClick={() => game.showHint(true)} />
            <Button label={t.play.undo} icon="undo" terse="narrow" idle={!game.undo} onClick={() => game.undo?.()} />
            <Button label={t.play.redo} icon="redo" terse="always" idle={!game.redo} onClick={() => game.redo?.()} />
            <Button label={t.play.clear} icon="clear" terse="always" idle={!place.placed.length && !place.crossed.length} onClick={() => game.change({ placed: [], crossed: [] })} />
          </div>
          <div class="line">
            <Tick label={t.play.showAttacks} on={attacks} onChange={setAttacks} />
            <Tick label={t.play.showCount} on={counting} onChange={setCounting} />
          </div>
        </div>
        {children}
        {look && told.length > 1 && (
          <ul class="stack bad" aria-label={t.play.clashes}>
            {told.map(({ sentence }) => <li key={sentence} class="wash capital">{sentence}</li>)}
            {look.pairCount > told.length && <li class="wash capital">{t.andMore(t.number(look.pairCount - told.length))}</li>}
          </ul>
        )}
      </div>
    </div>
  );
}
