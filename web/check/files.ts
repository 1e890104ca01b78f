// The files that Check has been given, and their verdicts, which outlast a reload.
import type { Place } from "../address/place";
import { keep, kept, useKept } from "../address/state";
import { boardText } from "../board/scene";
import type { Verdict } from "../engine/calls";
import { useEngine, useWork, type Work } from "../engine/engine";
import { dataUrlOf } from "../save/picture";
import { t } from "../words/words";

export const MOST_FILES = 200;
const MOST_FILE_MB = 200;
/** A tab's storage holds about five million characters. */
const MOST_KEPT_BYTES = 1_500_000;
const TYPING_MS = 250;

export interface Sheet {
  id: string;
  name: string;
  /** As it was when it was dropped, in base64, if there is room to keep that. */
  bytes?: string;
}

/** Those that there was no room for. The browser reads them from disk again each time. */
const onDisk = new Map<string, File>();

export const pathOf = (file: File): string => file.webkitRelativePath || file.name;
export const isHidden = (path: string): boolean => /(^|\/)(\.|__MACOSX|Thumbs\.db$|desktop\.ini$)/.test(path);

/** Only Chromium has handles, and on a page opened from disk it refuses the entries that the others have. */
type Dropped = FileSystemHandle | FileSystemEntry;

async function* within(folder: Dropped): AsyncIterable<Dropped> {
  if ("kind" in folder) return yield* (folder as FileSystemDirectoryHandle).values();
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const batch = (): Promise<FileSystemEntry[]> => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await batch(); entries.length; entries = await batch()) yield* entries;
}

async function gather(folder: Dropped, path: string, found: File[]): Promise<void> {
  for await (const own of within(folder)) {
    if (found.length > MOST_FILES) return;
    if (isHidden(own.name)) continue;
    if ("kind" in own ? own.kind === "directory" : own.isDirectory) await gather(own, `${path}/${own.name}`, found);
    else {
      const file = await ("kind" in own ? (own as FileSystemFileHandle).getFile() : new Promise<File>((resolve, reject) => (own as FileSystemFileEntry).file(resolve, reject)));
      found.push(Object.defineProperty(file, "webkitRelativePath", { value: `${path}/${own.name}` }));
    }
  }
}

/** What was dropped, and all but the hidden files in its folders. It stops once there are too many. */
export async function filesIn(items: DataTransferItem[]): Promise<File[]> {
  const found: File[] = [];
  // Items are emptied when the drop's event ends, so each is asked before any waiting.
  await Promise.all(
    items.map(async (item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      if (entry?.isDirectory) await gather((await item.getAsFileSystemHandle?.()) ?? entry, entry.name, found);
      else if (file) found.push(file);
    }),
  );
  return found;
}

/** Adds files to the `others`. */
export async function sheetsOf(files: File[], others: Sheet[]): Promise<Sheet[]> {
  const sheets = [...others];
  let room = MOST_KEPT_BYTES - others.reduce((sum, { bytes = "" }) => sum + bytes.length, 0);
  for (const file of files) {
    const url = file.size < room ? await dataUrlOf(file) : undefined;
    const sheet = { id: String(Math.random()), name: pathOf(file), bytes: url?.replace(/^[^,]*,?/, "") };
    if (sheet.bytes === undefined) onDisk.set(sheet.id, file);
    room -= sheet.bytes?.length ?? 0;
    sheets.push(sheet);
  }
  return sheets.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

interface Judged {
  /** What was asked, and the language of the answer. */
  question: string;
  language: string;
  verdict: Verdict;
}

/** By the sheet's id, and "" for the pasted text. */
type Verdicts = Record<string, Judged | undefined>;
export type Result = Verdict & Pick<Sheet, "id" | "name">;

/** Judges each file by itself, and again only when the question or the language changes. */
export function useVerdicts(text: string, sheets: Sheet[], place: Place): Work<void> & { results: Result[] } {
  const engine = useEngine();
  const [verdicts] = useKept<Verdicts>("verdicts", {});
  const { size, demand, total } = place;
  const board = boardText(place.regions ? size : 0, {}, place);
  const encoding = place.encoding === "UTF-8" ? undefined : place.encoding;
  const question = JSON.stringify([size, board, demand, total, encoding]);
  const all: Sheet[] = text.trim() ? [{ id: "", name: "" }, ...sheets] : sheets;
  const asked = (id: string): string => (id ? question : question + text);
  const latest = (id: string): Judged | undefined => kept<Verdicts>("verdicts", {})[id];
  const known = (id: string): Judged | undefined => (latest(id)?.question === asked(id) ? latest(id) : undefined);

  async function judge({ id, bytes }: Sheet, show: (done: number) => void, signal: AbortSignal): Promise<Verdict> {
    const unchecked = (message: string): Verdict => known(id)?.verdict ?? { verdict: "unchecked", message, faults: [] };
    const file = onDisk.get(id);
    if (id && bytes === undefined && !file) return unchecked(t.check.forgotten);
    if (file && file.size > MOST_FILE_MB * 1e6) return { verdict: "unchecked", message: t.check.tooLarge(MOST_FILE_MB), faults: [] };
    try {
      const data = !id ? text : file ? await file.arrayBuffer() : Uint8Array.from(atob(bytes ?? ""), (character) => character.charCodeAt(0)).buffer;
      signal.throwIfAborted();
      return await engine.call("check_file", [{ data, encoding }, size, board, demand, total], show);
    } catch (error) {
      signal.throwIfAborted();
      return unchecked(error instanceof DOMException ? t.check.unreadable : (error as Error).message);
    }
  }
  async function judgeAll(report: (done: number) => void, signal: AbortSignal): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, text ? TYPING_MS : 0));
    for (const [index, sheet] of all.entries()) {
      signal.throwIfAborted();
      if (known(sheet.id)?.language === t.language) continue;
      const show = (share: number): void => report((index + Math.max(share, 0)) / all.length);
      show(0);
      const judged = { question: asked(sheet.id), language: t.language, verdict: await judge(sheet, show, signal) };
      keep("verdicts", Object.fromEntries(all.map(({ id }) => [id, id === sheet.id ? judged : latest(id)])));
    }
  }
  const work = useWork(JSON.stringify([question, text, sheets.map(({ id }) => id), t.language]), judgeAll, engine);

  // While someone types, the verdict of a moment ago stays; one for another question never shows.
  const results = all.flatMap(({ id, name }) => (verdicts[id]?.question.startsWith(question) && (id || !work.cancelled) ? [{ id, name, ...verdicts[id].verdict }] : []));
  return { ...work, results };
}
