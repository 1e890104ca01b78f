// Drawing a scene. A square is 100 units wide.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Pair, Square } from "../engine/calls";
import { type Queen, type Scene, squaresOf } from "./scene";

const TIPS = [[16, 29], [33, 20], [50, 16], [67, 20], [84, 29]] as const;
const QUEEN =
  "M27 67L16 31L34 51L33 22L45 48L50 18L55 48L67 22L66 51L84 31L73 67Z" +
  "M27 70H73L71 76H29ZM25 79H75Q79 79 79 83V86H21V83Q21 79 25 79Z" +
  TIPS.map(([x, y]) => `M${x - 5} ${y}a5 5 0 1 1 10 0a5 5 0 1 1-10 0`).join("");

const TINTS = ["#f7c873", "#9fd3f2", "#fbf8c4", "#7fcdb4", "#e9b8d6", "#e9e9ee", "#f2a482", "#aab2ee", "#cfe89a", "#c9b79c", "#cdf3f0", "#b5bcc4"];
const CROSS = "m38 38l24 24m0-24l-24 24";
const OWN_CROSS = "m27 27l46 46m0-46l-46 46";
const PICKED = "m10 50a40 40 0 1 0 80 0a40 40 0 1 0-80 0";
const DOT = "m41 50a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const FILLED = "h100v100h-100z";
const WALL = "m8 8h84v84h-84z";
const HATCH = "m8 36l28-28m-28 56l56-56m-56 84l84-84m-56 84l56-56m-28 56l28-28";

const ALARM = { stroke: "var(--bad)", "stroke-width": 8 };
const ALARM_WASH = { fill: "var(--bad)", "fill-opacity": 0.2 };
const GUIDE = { stroke: "var(--accent)", "stroke-opacity": 0.7 };
const STRESSED = { fill: "var(--accent)", "font-weight": 800 };
const REVERSED = { fill: "var(--surface)", "font-weight": 700 };
const RINGS = {
  good: { fill: "var(--good)", stroke: "var(--good)" },
  bad: { fill: "var(--bad)", stroke: "var(--bad)" },
  plain: { stroke: "var(--soft)", "stroke-dasharray": "11 12" },
};

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const centre = (index: number): number => index * 100 + 50;
const stamp = (squares: Square[] | undefined, shape: string): string =>
  (squares ?? []).map(([row, column]) => `M${column * 100} ${row * 100}${shape}`).join("");

/** The room around the squares, and the whole picture's size. */
export function measure({ size, counts, masks }: Scene): { margin: number; maskHeight: number; width: number; height: number } {
  const margin = size * 6;
  const maskHeight = Math.min(size * 6, 130);
  return {
    margin,
    maskHeight,
    width: size * 100 + margin * (masks ? 2.7 : counts ? 2.1 : 1.15),
    height: size * 100 + margin * 1.15 + (masks ? (masks.length + 0.2) * maskHeight : 0),
  };
}

function Chequers({ size, pale }: { size: number; pale?: boolean }): JSX.Element {
  const dark = upTo(size).map((row) => `M${((row + 1) % 2) * 100} ${centre(row)}H${size * 100}`);
  return (
    <>
      <rect fill="var(--light-square)" width={size * 100} height={size * 100} />
      <path d={dark.join("")} stroke="var(--dark-square)" stroke-opacity={pale ? 0.45 : 1} stroke-width="100" stroke-dasharray="100" stroke-linecap="butt" />
    </>
  );
}

/** Thick borders and a letter on every square tell them apart without their colours. */
function Regions({ size, regions, lettered }: { size: number; regions: string; lettered?: boolean }): JSX.Element {
  return useMemo(() => {
    const letters = [...new Set(regions)];
    const squares = upTo(size * size).map((index): Square => [Math.floor(index / size), index % size]);
    const differs = (step: number): Square[] => squares.filter((_, index) => regions[index] !== regions[index - step]);
    return (
      <g class="regions">
        {letters.map((letter, index) => <path key={letter} d={stamp(squaresOf(regions, size, letter), FILLED)} fill={TINTS[index % TINTS.length]} stroke="#1c213033" stroke-width="1.5" />)}
        <path d={stamp(differs(1), "v100") + stamp(differs(size), "h100") + `M${size * 100} 0v${size * 100}H0V0`} stroke="var(--ink)" stroke-width="7" />
        {lettered && squares.map(([row, column], index) => <text key={index} x={column * 100 + 16} y={row * 100 + 92} fill="var(--ink)" font-size="28">{regions[index]}</text>)}
      </g>
    );
  }, [size, regions, lettered]);
}

function Piece({ at: [row, column], kind, solved }: Omit<Queen, "name"> & { solved?: boolean }): JSX.Element {
  const [x, y] = [column * 100, row * 100];
  const fill = kind === "fixed" ? "var(--on-accent)" : solved ? "#1c2130" : kind === "attacked" ? "var(--bad)" : "var(--piece)";
  // Safari animates only the style, and a saved picture keeps only the attribute.
  return (
    <g class={`queen ${kind ?? ""}`} fill={fill} transform={`translate(${x} ${y})`} style={{ transform: `translate(${x}px,${y}px)` }}>
      {kind === "fixed" && <rect class="plinth" x="6" y="6" width="88" height="88" rx="16" fill="var(--accent)" />}
      <path d={QUEEN} fill-opacity={kind === "ghost" ? 0.28 : undefined} />
    </g>
  );
}

/** From one square to another, stopping short of what stands on them. Only what runs along a line
 * of the board is straight. */
function Line({ pair: [from, to, line], kind, pointed }: { pair: Pair; kind: "attack" | "move"; pointed?: boolean }): JSX.Element {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  if (line?.startsWith("wrapped")) {
    // It leaves the board at one edge, and comes back at the other.
    const aside = line === "wrapped_diagonal" ? down : -down;
    return (
      <>
        <Line pair={[from, [to[0], from[1] + aside]]} kind={kind} />
        <Line pair={[[from[0], to[1] - aside], to]} kind={kind} pointed={pointed} />
      </>
    );
  }
  const end = Math.hypot(down, across) * 100 - (pointed ? 42 : 34);
  const turn = (Math.atan2(down, across) * 180) / Math.PI;
  const bent = line === "leap" || line === "region";
  return (
    <g class={kind} {...(kind === "attack" ? ALARM : GUIDE)} stroke-dasharray={bent ? "2 14" : undefined} transform={`translate(${centre(from[1])} ${centre(from[0])}) rotate(${turn})`}>
      <path d={`M28 0Q${end / 2 + 14} ${bent ? -60 : 0} ${end} 0${pointed ? "m-17-15l17 15l-17 15" : "h6"}`} />
    </g>
  );
}

function Attacks({ size, pairs, pointed }: { size: number; pairs?: Pair[]; pointed?: boolean }): JSX.Element {
  // A nested drawing cuts off what passes the board's edge.
  return (
    <svg width={size * 100} height={size * 100}>
      {pairs?.map((pair) => <Line key={String(pair)} pair={pair} kind="attack" pointed={pointed} />)}
    </svg>
  );
}

function Numbers({ size, numbers = [], best, queens }: Scene): JSX.Element {
  const taken = new Set(queens.map(({ at }) => at[0] * size + at[1]));
  return (
    <g fill="var(--ink)" font-weight="500" font-size={Math.max(...numbers.map(Number)) > 99 ? 38 : 44}>
      {numbers.map((number, index) => {
        if (number === null || taken.has(index)) return null;
        const [x, y] = [centre(index % size), centre(Math.floor(index / size))];
        return (
          <g key={index} {...(number === best && { class: "best", ...REVERSED })}>
            {number === best && <circle cx={x} cy={y} r="38" fill="var(--good)" />}
            <text x={x} y={y} dy=".35em">{number}</text>
          </g>
        );
      })}
    </g>
  );
}

function Margins({ scene }: { scene: Scene }): JSX.Element {
  const { size, row, counts, masks } = scene;
  const { margin, maskHeight } = measure(scene);
  return (
    <g class="margins" fill="var(--soft)" font-size={Math.min(margin * 0.56, 68)}>
      {upTo(size).map((index) => (
        <g key={index}>
          <text x={centre(index)} y={-margin / 2} dy=".4em">{index + 1}</text>
          <text {...(index === row?.at && STRESSED)} x={-margin / 2} y={centre(index)} dy=".35em">
            {index + 1}
          </text>
          {counts?.[index] != null && (
            <text class="count" {...STRESSED} fill={counts[index] ? STRESSED.fill : "var(--bad)"} x={size * 100 + margin * 0.6} y={centre(index)} dy=".35em">
              {counts[index]}
            </text>
          )}
        </g>
      ))}
      {masks?.map(({ name, bits }, index) => (
        <g key={name} font-family="var(--mono)" font-size={Math.min(maskHeight * 0.66, 80)} transform={`translate(0 ${size * 100 + (index + 0.8) * maskHeight})`}>
          <text text-anchor="start" x={size * 100 + margin * 0.2} dy=".35em" font-size={margin * 0.56}>{name}</text>
          {[...bits].map((bit, column) => (
            <g key={column} {...(bit === "1" && REVERSED)}>
              <rect x={column * 100 + 4} y={-maskHeight * 0.45} width="92" height={maskHeight * 0.9} rx="8" fill={bit !== "1" ? "var(--sunken)" : index < masks.length - 1 ? "var(--bad)" : "var(--good)"} />
              <text x={centre(column)} dy=".35em">{bit}</text>
            </g>
          ))}
        </g>
      ))}
    </g>
  );
}

export function Board({ scene, label }: { scene: Scene; label: string }): JSX.Element {
  const { size, regions, queens, row, ring, moved, mirror } = scene;
  const { margin, width, height } = measure(scene);
  const side = size * 100;
  return (
    <svg class={`board ${scene.solved ? "solved" : ""} ${regions ? "tinted" : ""}`} viewBox={`${-margin} ${-margin} ${width} ${height}`} role="img" aria-label={label}>
      {regions ? <Regions size={size} regions={regions} lettered /> : <Chequers size={size} />}
      {row && <rect y={row.at * 100} width={side} height="100" {...(row.empty ? { ...ALARM, ...ALARM_WASH, "stroke-width": 6 } : { stroke: "var(--accent)", "stroke-width": 3 })} />}
      <path d={stamp(scene.crosses, FILLED)} fill="var(--shade)" />
      <path d={stamp(scene.crosses, CROSS)} stroke="var(--mark)" stroke-width="5" />
      <path d={stamp(scene.struck, FILLED)} {...(!regions && ALARM_WASH)} />
      <path d={stamp(scene.struck, CROSS)} {...ALARM} />
      <path class="crossed" d={stamp(scene.crossed, OWN_CROSS)} stroke="var(--accent)" stroke-width="10" />
      <path d={stamp(scene.dots, DOT)} fill="var(--good)" />
      <path class="walls" d={stamp(scene.blocks, WALL)} fill="#596175" />
      <path d={stamp(scene.blocks, HATCH)} stroke="#9aa2b5" stroke-width="3" />
      {scene.solved && !regions && <path class="winning" d={stamp(queens.map(({ at }) => at), FILLED)} fill="var(--gold)" fill-opacity="0.85" />}
      {ring && <path class={`ring ${ring.tone}`} d={stamp([ring.at], "m4 4h92v92h-92z")} {...RINGS[ring.tone]} fill-opacity="0.14" stroke-width="6" />}
      <g stroke-opacity={scene.numbers ? 0.4 : 1}>
        <Attacks size={size} pairs={scene.pairs} />
      </g>
      {moved && <g stroke-width="7"><Line pair={moved} kind="move" pointed /></g>}
      {scene.numbers && <Numbers {...scene} />}
      <g>{queens.map(({ name, ...queen }) => <Piece key={name} {...queen} solved={scene.solved} />)}</g>
      <Attacks size={size} pairs={scene.arrows} pointed />
      {scene.picked && <path class="picked" d={stamp([scene.picked], PICKED)} {...ALARM} stroke-dasharray="8 15" />}
      {mirror !== undefined && (
        <path
          {...GUIDE}
          d={`M${-side / (mirror % 90 ? Math.SQRT2 : 2)} 0H${side / (mirror % 90 ? Math.SQRT2 : 2)}`}
          stroke-width={size}
          stroke-dasharray={`${size * 3} ${size * 2}`}
          transform={`translate(${side / 2} ${side / 2}) rotate(${mirror})`}
        />
      )}
      <rect width={side} height={side} stroke={scene.solved ? "var(--gold)" : "var(--rim)"} stroke-width={size * (scene.solved ? 0.9 : 0.25)} />
      <Margins scene={scene} />
    </svg>
  );
}

/** Small, so with discs for queens. */
export function Thumbnail({ size, queens, regions }: { size: number; queens: Square[]; regions?: string }): JSX.Element {
  return (
    <svg class={regions ? "board thumbnail tinted" : "board thumbnail"} viewBox={`0 0 ${size * 100} ${size * 100}`} aria-hidden="true">
      {regions ? <Regions size={size} regions={regions} /> : <Chequers size={size} pale />}
      <path class="discs" fill="var(--piece)" d={stamp(queens, "m5 50a45 45 0 1 0 90 0a45 45 0 1 0-90 0")} />
    </svg>
  );
}
