// The course of a search as a drawing that leads to its steps: a tree to pan and zoom, or for a
// local search a chart of attacking pairs against time.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Thumbnail, upTo } from "../board/Board";
import type { Square } from "../engine/calls";
import { Button, Panel } from "../parts/controls";
import { obey, type Room, useRoom } from "../parts/hooks";
import { t } from "../words/words";
import type { Frame, TreePart } from "./frame";

interface Point {
  x: number;
  y: number;
}

interface Gestures {
  /** Zooms by `factor` about `from`, and carries that point to `to`. */
  onMove(from: Point, to: Point, factor: number): void;
  onPoint(at: Point | undefined): void;
  onPick(at: Point): void;
}

const SLOP = 5;
const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function pointOf({ currentTarget, clientX, clientY }: JSX.TargetedMouseEvent<Element>): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function useGestures(act: Gestures): JSX.HTMLAttributes<HTMLDivElement> {
  const touch = useRef({ down: new Map<number, Point>(), dragged: false }).current;
  return {
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      touch.down.set(event.pointerId, pointOf(event));
      touch.dragged = touch.down.size > 1;
    },
    onPointerMove(event) {
      const [from, to] = [touch.down.get(event.pointerId), pointOf(event)];
      if (!from) return act.onPoint(to);
      if (!touch.dragged && apart(from, to) < SLOP) return;
      const other = [...touch.down].find(([id]) => id !== event.pointerId)?.[1];
      touch.dragged = true;
      touch.down.set(event.pointerId, to);
      if (other) act.onMove(between(from, other), between(to, other), apart(to, other) / (apart(from, other) || 1));
      else act.onMove(from, to, 1);
    },
    onPointerUp(event) {
      if (touch.down.delete(event.pointerId) && !touch.dragged) act.onPick(pointOf(event));
    },
    onPointerCancel: (event) => touch.down.delete(event.pointerId),
    onPointerLeave: () => act.onPoint(undefined),
    // A click must not take the arrow keys away from the steps.
    onMouseDown: (event) => event.preventDefault(),
    onWheel(event) {
      // Where the page can scroll, the wheel is for that. A pinch on a touchpad comes with Ctrl.
      if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight + 1) return;
      event.preventDefault();
      const at = pointOf(event);
      act.onMove(at, { x: at.x - event.deltaX, y: at.y }, 2 ** (-event.deltaY / (event.ctrlKey ? 100 : 250)));
    },
  };
}

/** Leaves are one unit apart, and a parent is midway over its first and last child. */
interface Node {
  step: number;
  /** The step that takes the queen back; Infinity if that has not been seen. */
  left: number;
  depth: number;
  at: Square;
  x: number;
  parent?: Node;
  children: Node[];
}

const FEWEST_LEVELS = 4;

/** Only what has happened by step `seen`, so that nothing is given away. The root comes first. */
function layOut({ changes }: TreePart, seen: number): { nodes: [Node, ...Node[]]; leaves: number; levels: number } {
  const root: Node = { step: 0, left: Infinity, depth: 0, at: [-1, -1], x: 0, children: [] };
  const laid: [Node, ...Node[]] = [root];
  let [last, leaves, levels] = [root, 1, FEWEST_LEVELS];
  for (const [step, at] of changes) {
    if (step > seen) break;
    if (at) {
      if (last.children.length) leaves++;
      const node = { step, left: Infinity, depth: last.depth + 1, at, x: leaves - 1, parent: last, children: [] };
      last.children.push(node);
      laid.push((last = node));
      levels = Math.max(levels, node.depth);
    } else {
      last.left = step;
      last = last.parent ?? root;
    }
  }
  for (const node of [...laid].reverse()) node.x = ((node.children[0] ?? node).x + (node.children.at(-1) ?? node).x) / 2;
  return { nodes: laid, leaves, levels };
}

const queensTo = ({ at, parent }: Node): Square[] => (parent ? [...queensTo(parent), at] : []);

/** Where an arrow key leads. */
function neighbour(nodes: Node[], from: Node, key: string): Node | undefined {
  const level = nodes.filter(({ depth }) => depth === from.depth);
  const index = level.indexOf(from);
  return { ArrowUp: from.parent, ArrowDown: from.children[0], ArrowLeft: level[index - 1], ArrowRight: level[index + 1] }[key];
}

/** Pixels from leaf to leaf and from level to level, and where the first leaf and the root lie. */
interface Camera extends Point {
  across: number;
  down: number;
}

const WIDEST_EM = 2.6;
const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** The nearest camera to the one wanted that neither loses the tree nor shows it smaller than fits. */
function settle(wanted: Camera | undefined, { width, height, em }: Room, leaves: number, levels: number): Camera {
  const edge = em * 0.9;
  const fit = { across: Math.min((width - 2 * edge) / (leaves - 1 || 1), WIDEST_EM * em), down: Math.min((height - 2 * edge) / levels, 4 * em) };
  const across = clamp(wanted?.across ?? 0, fit.across, WIDEST_EM * em * 1.3);
  const down = across > fit.across ? Math.max(fit.down, Math.min(across * 0.8, fit.down * (across / fit.across))) : fit.down;
  const within = (at: number, extent: number, room: number): number =>
    extent <= room - 2 * edge + 1 ? (room - extent) / 2 : clamp(at, room - edge - extent, edge);
  return { across, down, x: within(wanted?.x ?? 0, across * (leaves - 1), width), y: within(wanted?.y ?? 0, down * levels, height) };
}

const spot = (camera: Camera, { x, depth }: Node): Point => ({ x: camera.x + x * camera.across, y: camera.y + depth * camera.down });

function bringIn(camera: Camera, node: Node, { width, height, em }: Room): Camera {
  const { x, y } = spot(camera, node);
  return { ...camera, x: camera.x + clamp(x, 3 * em, width - 3 * em) - x, y: camera.y + clamp(y, em, height - em) - y };
}

const GEM = { fill: "var(--gold)", stroke: "var(--gold-ink)" };

/** The tree is one path for each of these, from the back to the front. */
const LAYERS = {
  later: { stroke: "var(--line)" },
  edges: { stroke: "var(--faint)" },
  done: { fill: "var(--surface)", stroke: "var(--soft)" },
  dead: { fill: "var(--bad-wash)", stroke: "var(--bad)" },
  route: { stroke: "var(--accent)", "stroke-width": "0.15rem" },
  standing: { fill: "var(--accent)" },
  solutions: { class: "solutions", ...GEM },
};

function Drawing({ nodes, camera, room, step, size }: { nodes: Node[]; camera: Camera; room: Room; step: number; size: number }): JSX.Element {
  const large = Math.min(camera.down * 0.44, room.em * 0.75);
  const small = Math.min(camera.across * 0.42, large);
  const paths = { later: "", edges: "", done: "", dead: "", route: "", standing: "", solutions: "" };
  const labels: JSX.Element[] = [];
  const disc = (r: number): string => `m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  const gem = Math.max(small * 1.2, room.em * 0.3);
  const shapes = { small: disc(small), large: disc(Math.max(large, 2)), gem: `m0 ${-gem}l${gem} ${gem}l${-gem} ${gem}l${-gem} ${-gem}z` };

  for (const node of nodes) {
    const [to, from] = [spot(camera, node), spot(camera, node.parent ?? node)];
    if (Math.max(to.x, from.x) < -large || Math.min(to.x, from.x) > room.width + large) continue;
    const here = `M${to.x.toFixed(1)} ${to.y.toFixed(1)}`;
    const edge = `${here}L${from.x.toFixed(1)} ${from.y.toFixed(1)}`;
    const stands = node.step <= step && step < node.left;
    paths[node.step > step ? "later" : stands ? "route" : "edges"] += edge;
    if (node.step > step) continue;
    const solution = node.depth === size && node.step < step;
    if (solution) paths.solutions += here + shapes.gem;
    else if (stands) paths.standing += here + shapes.large;
    else if (small > 1.5) paths[node.children.length ? "done" : "dead"] += here + shapes.small;
    if (node.parent && (stands && !solution ? large : small) > room.em * 0.3)
      labels.push(
        <text fill={solution ? "#1c2130" : stands ? "var(--on-accent)" : "var(--soft)"} font-weight="600" x={to.x} y={to.y} dy=".35em" font-size={(stands && !solution ? large : small) * (size > 9 ? 1.15 : 1.45)}>
          {node.at[1] + 1}
        </text>,
      );
  }
  return (
    <svg class="tree cover drawing" viewBox={`0 0 ${room.width} ${room.height}`} aria-hidden="true">
      {Object.entries(LAYERS).map(([kind, paint]) => <path key={kind} d={paths[kind as keyof typeof LAYERS]} {...paint} />)}
      {labels}
    </svg>
  );
}

interface Props {
  frame: Frame;
  /** What lies between `frame` and this is drawn faintly. */
  seen: Frame;
  onStep: (step: number) => void;
  tools?: ComponentChildren;
}

export function Tree({ part, frame: { step, columns: { length: size } }, seen, onStep, tools }: Props & { part: TreePart }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const room = useRoom(ref);
  const known = Math.min(seen.step, part.last);
  const { nodes, leaves, levels } = useMemo(() => layOut(part, known), [part, known]);
  const [moved, setMoved] = useState<{ camera: Camera; step: number }>();
  const [pointedStep, setPointed] = useState<number>();
  const pointed = nodes.find((node) => node.step === pointedStep);
  const current = nodes.filter((node) => node.step <= step && step < node.left).at(-1) ?? nodes[0];

  const held = settle(moved?.camera, room, leaves, levels);
  const camera = moved && moved.step !== step ? settle(bringIn(held, current, room), room, leaves, levels) : held;
  if (moved) Object.assign(moved, { camera, step });

  function onMove(from: Point, to: Point, factor: number): void {
    const now = moved?.camera ?? camera;
    const { across, down } = settle({ ...now, across: now.across * factor }, room, leaves, levels);
    const wanted = { across, down, x: to.x - ((from.x - now.x) * across) / now.across, y: to.y - ((from.y - now.y) * down) / now.down };
    setPointed(undefined);
    setMoved(across > settle(undefined, room, leaves, levels).across ? { camera: settle(wanted, room, leaves, levels), step } : undefined);
  }
  function zoom(factor: number): void {
    const at = spot(camera, pointed ?? current);
    const about = at.x > 0 && at.x < room.width ? at : { x: room.width / 2, y: room.height / 2 };
    onMove(about, about, factor);
  }
  function nearest(at: Point): Node | undefined {
    const distance = (node: Node): number => apart(spot(camera, node), at);
    const best = nodes.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    return distance(best) < room.em * 1.5 ? best : undefined;
  }
  const pick = (node: Node | undefined): void => node && onStep(node.step + (node.depth === size ? 1 : 0));
  const gestures = useGestures({ onMove, onPoint: (at) => setPointed(at && nearest(at)?.step), onPick: (at) => pick(nearest(at)) });
  const walk = (key: string) => (): void => {
    const next = pointed ? (neighbour(nodes, pointed, key) ?? pointed) : current;
    setPointed(next.step);
    if (moved) setMoved({ camera: bringIn(camera, next, room), step });
  };
  const shortcuts = {
    ...Object.fromEntries(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].map((key) => [key, walk(key)])),
    Enter: () => pick(pointed),
    "+": () => zoom(2),
    "-": () => zoom(0.5),
  };
  const at = pointed && spot(camera, pointed);
  const buttons = (
    <>
      <small class="brief">{part.first ? t.tree.cut : t.tree.legend}</small>
      <Button label={t.tree.zoomOut} icon="zoomOut" terse="always" idle={!moved} onClick={() => zoom(0.5)} />
      <Button label={t.tree.zoomIn} icon="zoomIn" terse="always" onClick={() => zoom(2)} />
      <Button label={t.tree.fit} icon="fit" terse="always" idle={!moved} onClick={() => setMoved(undefined)} />
      {tools}
    </>
  );
  return (
    <Panel title={t.tree.title} kind="diagram" tools={buttons}>
      <div
        ref={ref}
        class={moved ? "fill canvas zoomed" : "fill canvas"}
        role="application"
        aria-label={t.tree.help}
        tabIndex={0}
        {...gestures}
        onKeyDown={(event) => obey(event, shortcuts)}
        onBlur={() => setPointed(undefined)}
      >
        {room.width > 0 && <Drawing nodes={nodes} camera={camera} room={room} step={step} size={size} />}
        {nodes.length === 1 && <p class="cover stack centred empty-note">{t.tree.empty}</p>}
        {at && <svg class="cover" pointer-events="none" aria-hidden="true"><circle cx={at.x} cy={at.y} r={room.em * 0.73} stroke="var(--ink)" stroke-width={room.em * 0.14} /></svg>}
        <div aria-live="polite">
          {pointed && at && (
            <div class="panel centred peek" style={{ [at.x < room.width / 2 ? "right" : "left"]: "0.6rem" }}>
              <Thumbnail size={size} queens={queensTo(pointed)} />
              {pointed.parent ? t.tree.node(pointed.at[0] + 1, pointed.at[1] + 1, t.number(pointed.step)) : t.watch.first}
            </div>
          )}
        </div>
      </div>
    </Panel>
  );
}

/** Round numbers from 0 that reach `most`, in about `count` strides. */
function ticks(most: number, count: number): number[] {
  const rough = Math.max(most / Math.max(count, 1), 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const stride = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  return upTo(Math.ceil(most / stride) + 1).map((index) => index * stride);
}

export function Chart({ frame, seen, onStep, tools }: Props): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const { width, height, em } = useRoom(ref);
  const attacks = frame.last.attacks ?? 0;
  const steps = ticks(Math.max(seen.step, 10), width / em / 6);
  const levels = ticks(Math.max(1, ...(seen.chart?.ranges.flat() ?? [])), height / em / 3);
  const [left, right, top, bottom] = [2.6 * em, width - 1.8 * em, em * 0.8, height - 1.7 * em];
  const [lastStep = 1, highest = 1] = [steps.at(-1), levels.at(-1)];
  const x = (step: number): number => left + ((right - left) * step) / lastStep;
  const y = (level: number): number => bottom - ((bottom - top) * level) / highest;

  function line({ chart, step, last }: Frame): string {
    const points = chart?.ranges.map(([least, most], index) => `${x(index * chart.stride)} ${y(most)}V${y(least)}`);
    return `M${[...(points ?? []), `${x(step)} ${y(last.attacks ?? 0)}`].join("L")}`;
  }
  const pick = (at: Point): void => onStep(Math.round(((at.x - left) / (right - left)) * lastStep));
  const gestures = useGestures({ onPick: pick, onMove: (_from, to, factor) => factor === 1 && pick(to), onPoint: () => undefined });
  return (
    <Panel title={t.watch.chart} kind="diagram" tools={tools}>
      <div ref={ref} class="fill canvas" role="img" aria-label={t.watch.chartSays(attacks, t.number(frame.step))} {...gestures} onWheel={undefined}>
        {width > 0 && (
          <svg class="chart cover drawing" viewBox={`0 0 ${width} ${height}`} font-size={em * 0.8} aria-hidden="true">
            <path stroke="var(--sunken)" d={levels.map((level) => `M${left} ${y(level)}H${right}`).join("")} />
            {levels.map((level) => <text key={level} class="level" fill="var(--soft)" text-anchor="end" x={left - em * 0.6} y={y(level)} dy=".35em">{level}</text>)}
            {steps.map((step) => <text key={step} fill="var(--soft)" x={x(step)} y={bottom + em * 1.2}>{t.number(step)}</text>)}
            <path stroke="var(--faint)" d={line(seen)} />
            <path fill="var(--accent)" fill-opacity="0.1" d={`${line(frame)}V${bottom}H${left}z`} />
            <path stroke="var(--accent)" d={line(frame)} stroke-width={frame.step > 200 ? 1.5 : em / 6} />
            <circle {...(frame.solved ? GEM : { fill: "var(--accent)" })} cx={x(frame.step)} cy={y(attacks)} r={em * 0.35} />
          </svg>
        )}
      </div>
    </Panel>
  );
}
