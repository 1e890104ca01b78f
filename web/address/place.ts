// All that a link holds, and how it is written. Links are stored data (see docs/page.md): a key, its
// spelling and its default never change.
import type { Language, Setting, Square } from "../engine/calls";
import { catalog } from "../engine/engine";
import { LESSONS } from "../lesson/text";

export const MOST_SIZE = 32;
export const SCREENS = ["watch", "play", "solutions", "compare", "check", "lesson"] as const;
export type Screen = (typeof SCREENS)[number];

/** `read` gives undefined for text that is no value. `size` is the link's N. */
interface Field<Value> {
  initial: Value;
  read(text: string, size: number): Value | undefined;
  write(value: Value): string;
}

const field = <Value>(initial: Value, read: Field<Value>["read"], write: Field<Value>["write"] = String): Field<Value> => ({ initial, read, write });

function readWhole(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && least <= +text && +text <= most ? +text : undefined;
}

const whole = (initial: number, least: number, most: number): Field<number> => field(initial, (text) => readWhole(text, least, most));
const choice = <Name extends string>(initial: Name, ...others: Name[]): Field<Name> => field(initial, (text) => [initial, ...others].find((name) => name === text));
const flag = field(false, (text) => (text === "1" ? true : text === "0" ? false : undefined), (value) => (value ? "1" : "0"));
const seed = field("1", (text) => (/^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n ? String(BigInt(text)) : undefined));

/** Only the C knows which there are. */
const named = (kind: "methods" | "bugs", initial = ""): Field<string> =>
  field(initial, (text) => (text === initial || catalog()[kind].some(({ name }) => name === text) ? text : undefined));

/** An item that comes again counts once. A list that is `byRow` has instead an item for each row, or none. */
function listOf<Item>(readItem: Field<Item>["read"], writeItem: Field<Item>["write"], byRow = false): Field<Item[]> {
  function read(text: string, size: number): Item[] | undefined {
    const items = text ? text.split(",").map((item) => readItem(item, size)) : [];
    if (!items.every((item) => item !== undefined) || (byRow && text && items.length !== size)) return undefined;
    return byRow ? items : [...new Map(items.map((item) => [writeItem(item), item])).values()];
  }
  return field([], read, (items) => items.map(writeItem).join());
}

/** Links count rows and columns from 1. */
const readIndex = (text: string, size: number): number | undefined => (readWhole(text, 1, size) ? +text - 1 : undefined);
const writeIndex = (index: number): string => String(index + 1);

function readSquare(text: string, size: number): Square | undefined {
  const [row, column, ...more] = text.split("-").map((part) => readIndex(part, size));
  return row === undefined || column === undefined || more.length ? undefined : [row, column];
}
const squares = listOf(readSquare, (square) => square.map(writeIndex).join("-"));

/** Short enough to read out in class. */
export const randomSeed = (): number => 1 + Math.floor(Math.random() * 999_999);

/** A letter for each square's region, in reading order. A link has a dash between rows. */
const regions: Field<string> = {
  initial: "",
  read(text, size) {
    const letters = text.replaceAll("-", "");
    return !text || (/^[A-Za-z]+$/.test(letters) && letters.length === size * size && new Set(letters).size === size) ? letters : undefined;
  },
  write: (value) => value.match(new RegExp(`.{${Math.sqrt(value.length) || 1}}`, "g"))?.join("-") ?? "",
};

export const FIELDS = {
  n: whole(8, 1, MOST_SIZE),
  rules: choice("queens", "torus", "super"),
  regions,
  queens: squares,
  blocks: squares,
  method: named("methods", "backtrack"),
  versus: named("methods"),
  bug: named("bugs"),
  seed,
  start: listOf(readIndex, writeIndex, true),
  code: choice("pseudo", "c", "python"),
  form: choice("recursive", "stack"),
  quiz: flag,
  step: whole(0, 0, Number.MAX_SAFE_INTEGER),
  placed: squares,
  crossed: squares,
  count: flag,
  family: whole(1, 1, 1e9),
  turn: whole(0, 0, 7),
  demand: choice("any", "all", "unique", "sample"),
  total: flag,
  size: whole(0, 0, 1e9),
  encoding: choice("UTF-8", "GBK", "UTF-16"),
  from: whole(4, 1, 1000),
  to: whole(10, 1, 1000),
  methods: listOf((text) => text || undefined, encodeURIComponent),
  all: flag,
  lesson: whole(1, 1, LESSONS.en.length),
  embed: flag,
};
type Key = keyof typeof FIELDS;

/** N comes first, as squares are read against it. */
const KEYS: Record<Screen, Key[]> = {
  watch: ["n", "rules", "regions", "method", "versus", "bug", "queens", "blocks", "seed", "start", "code", "form", "quiz", "step", "embed"],
  play: ["n", "rules", "regions", "queens", "blocks", "placed", "crossed", "embed"],
  solutions: ["n", "rules", "regions", "count", "family", "turn", "embed"],
  compare: ["from", "to", "methods", "all", "seed", "rules", "embed"],
  check: ["demand", "total", "size", "rules", "regions", "encoding", "embed"],
  lesson: ["lesson", "embed"],
};
const SETTING = "set.";

export type Place = { [K in Key]: (typeof FIELDS)[K]["initial"] } & {
  screen: Screen;
  lang: Language;
  /** The method's own, such as "sideways". */
  settings: Record<string, number>;
};

export type Rules = Pick<Place, "rules" | "regions">;

/** Moves to another place. Back returns from a new entry, and skips what was replaced. */
export type Go = (changes: Partial<Place>, how?: "push" | "replace") => void;

export interface ScreenProps {
  place: Place;
  go: Go;
}

export function startOf(screen: Screen, lang: Language): Place {
  const initials = Object.fromEntries(Object.entries(FIELDS).map(([key, { initial }]) => [key, initial]));
  return { ...(initials as Pick<Place, Key>), screen, lang, settings: {} };
}

export function writeAddress(place: Place): string {
  const pairs = KEYS[place.screen].flatMap((key) => {
    const own: Field<Place[Key]> = FIELDS[key];
    const text = own.write(place[key]);
    return text === own.write(own.initial) ? [] : [`${key}=${text}`];
  });
  const settings = Object.entries(place.settings).map(([key, value]) => `${SETTING}${key}=${value}`);
  return `#/${place.screen}?${[...pairs, ...settings, `lang=${place.lang}`].join("&")}`;
}

export const takes = ({ least, most, whole }: Setting, value: number): boolean =>
  least <= value && value <= most && (!whole || Number.isInteger(value));

/** A key that is left over can only be a setting of a method that runs. */
function readSetting({ screen, method, versus }: Place, key: string, text: string): number | undefined {
  const known = catalog().methods.flatMap(({ name, settings }) => (screen === "watch" && [method, versus].includes(name) ? settings : []));
  return /^\d+(\.\d+)?(e-\d+)?$/.test(text) && known.some((setting) => SETTING + setting.name === key && takes(setting, +text)) ? +text : undefined;
}

/** Keeps all that makes sense. `damage` quotes the rest. */
export function readAddress(hash: string, lang: Language): { place: Place; damage: string[] } {
  const [path = "", ...query] = hash.replace(/^#\/?/, "").split("?");
  const screen = path ? SCREENS.find((known) => known === path) : "watch";
  const place = startOf(screen ?? "watch", lang);
  const damage = screen ? [] : [path];
  const given = new URLSearchParams(query.join("&"));

  function take(key: string, read: (text: string) => unknown, into: object = place): void {
    const texts = new Set(given.getAll(key));
    for (const text of texts) {
      const value = texts.size === 1 ? read(text) : undefined;
      if (value === undefined) damage.push(`${key}=${text}`);
      else Reflect.set(into, key.replace(SETTING, ""), value);
    }
    given.delete(key);
  }
  take("lang", (text) => choice("en", "zh").read(text, 0));
  for (const key of KEYS[place.screen]) take(key, (text) => FIELDS[key].read(text, place.screen === "check" ? place.size : place.n));
  for (const key of new Set(given.keys())) take(key, (text) => readSetting(place, key, text), place.settings);

  // Regions take the place of the rules, and have no families.
  for (const key of ["rules", "demand"] as const)
    if (place.regions && (key === "rules" ? place.rules !== "queens" : place.demand === "unique")) {
      damage.push(`${key}=${place[key]}`);
      Reflect.set(place, key, FIELDS[key].initial);
    }
  // A square holds one thing.
  const used = new Set<string>();
  for (const key of ["queens", "blocks", "placed", "crossed"] as const)
    place[key] = place[key].filter((square) => {
      if (!used.has(String(square))) return used.add(String(square));
      damage.push(`${key}=${FIELDS[key].write([square])}`);
      return false;
    });
  return { place, damage };
}
