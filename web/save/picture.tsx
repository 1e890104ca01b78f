// Pictures that stand alone: boards with their captions, as SVG and as pixels.
import { type JSX, render } from "preact";
import { Board, measure } from "../board/Board";
import type { Scene } from "../board/scene";

/** The boards of a race have a title, and in time a result. */
export type Picture = { scene: Scene; caption: string; legend?: string; title?: string; result?: string }[];

const WIDTH = 600;
const EDGE = 16;
const FONT = 21;
const LEADING = 29;

/** What a style sheet decides of a drawing. Slide programs know neither classes nor variables. */
const PAINT = [
  "fill", "fill-opacity", "stroke", "stroke-width", "stroke-opacity", "stroke-dasharray", "stroke-linecap",
  "stroke-linejoin", "opacity", "font-family", "font-size", "font-weight", "text-anchor",
];

const ruler = document.createElement("canvas").getContext("2d");

function wrap(text: string, size: number): string[] {
  if (ruler) ruler.font = `${size}px ${getComputedStyle(document.body).fontFamily}`;
  const lines: string[] = [];
  let line = "";
  // Chinese may break after any character, except before punctuation.
  for (const word of text.match(/(\p{sc=Han}|[^\s\p{sc=Han}]+)[，。：；、）]*\s*/gu) ?? []) {
    if (line && (ruler?.measureText(line + word).width ?? 0) > WIDTH - 4 * EDGE) {
      lines.push(line);
      line = "";
    }
    line += word;
  }
  return line ? [...lines, line] : lines;
}

/** Shrinks to fit its `lines`, so that every frame of an animation has the same size. */
function Caption({ text = "", top, lines, font = FONT, bold }: { text?: string; top: number; lines: number; font?: number; bold?: boolean }): JSX.Element {
  const size = [font, font * 0.8].find((own) => wrap(text, own).length * own <= lines * FONT) ?? font * 0.6;
  return (
    <g fill="var(--ink)" text-anchor="middle" font-size={size} font-weight={bold ? 700 : undefined}>
      {wrap(text, size).map((line, index) => (
        <text key={index} x={WIDTH / 2} y={top + ((index + 1) * LEADING * size) / FONT}>{line}</text>
      ))}
    </g>
  );
}

function Drawn({ picture }: { picture: Picture }): JSX.Element {
  const heightOf = (scene: Scene): number => (measure(scene).height * (WIDTH - 2 * EDGE)) / measure(scene).width;
  const top = EDGE + (picture.length > 1 ? 2 * LEADING : 0);
  const bottom = Math.ceil(top + Math.max(...picture.map(({ scene }) => heightOf(scene))));
  const foot = bottom + 3 * LEADING;
  const label = picture.flatMap(({ title, result, caption }) => [title, result, caption]).filter(Boolean).join(" ");
  return (
    <svg class="picture still" viewBox={`0 0 ${WIDTH * picture.length} ${foot + (picture.some(({ legend }) => legend !== undefined) ? LEADING : 0) + EDGE}`} role="img" aria-label={label}>
      {picture.map(({ scene, caption, legend, title, result }, index) => (
        <g key={index} transform={`translate(${index * WIDTH} 0)`}>
          <Caption text={title} top={EDGE / 2} lines={1} bold />
          <Caption text={result} top={EDGE / 2 + LEADING} lines={1} />
          <svg x={EDGE} y={top} width={WIDTH - 2 * EDGE} height={heightOf(scene)}>
            <Board scene={scene} label={caption} />
          </svg>
          <Caption text={caption} top={bottom} lines={3} />
          <Caption text={legend} top={foot} lines={1.5} font={15} />
        </g>
      ))}
    </svg>
  );
}

/** A copy of a drawing on the page, with its looks written into it. */
export function standalone(drawing: SVGSVGElement): string {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll("*")];
  [drawing, ...drawing.querySelectorAll("*")].forEach((element, index) => {
    const own = getComputedStyle(element);
    const inherited = index && element.parentElement ? getComputedStyle(element.parentElement) : undefined;
    for (const name of ["class", "style", "aria-hidden"]) copies[index]?.removeAttribute(name);
    for (const name of PAINT) {
      const value = own.getPropertyValue(name);
      if (value !== (name === "opacity" ? "1" : inherited?.getPropertyValue(name))) copies[index]?.setAttribute(name, value);
      else copies[index]?.removeAttribute(name);
    }
  });
  const [width, height] = [Math.round(drawing.viewBox.baseVal.width), Math.round(drawing.viewBox.baseVal.height)];
  const paper = document.createElementNS(copy.namespaceURI, "rect");
  for (const element of [copy, paper]) {
    element.setAttribute("width", String(width));
    element.setAttribute("height", String(height));
  }
  paper.setAttribute("fill", getComputedStyle(drawing).getPropertyValue("--surface").trim());
  copy.prepend(paper);
  return new XMLSerializer().serializeToString(copy);
}

export function draw(picture: Picture): string {
  const holder = document.body.appendChild(Object.assign(document.createElement("div"), { hidden: true }));
  render(<Drawn picture={picture} />, holder);
  const drawn = standalone(holder.firstElementChild as SVGSVGElement);
  render(null, holder);
  holder.remove();
  return drawn;
}

/** Undefined if the file cannot be read. */
export function dataUrlOf(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? undefined);
    reader.readAsDataURL(file);
  });
}

export async function paint(svg: string, scale: number): Promise<CanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width * scale, height: image.height * scale });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("no canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}
