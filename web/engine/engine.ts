// The page's end of a worker, and asking it from a component. All the C runs in workers, so that
// nothing can freeze the page.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { speak, t } from "../words/words";
import type { Calls, Catalog, Language, Method, Reply, Request } from "./calls";

interface Waiting {
  resolve: (value: never) => void;
  reject: (reason: Error) => void;
  onProgress?: (done: number) => void;
}

const script = URL.createObjectURL(new Blob([BUILT_WORKER], { type: "text/javascript" }));

export class Engine {
  private worker?: Worker;
  /** A worker answers in the order that it was asked. */
  private waiting: Waiting[] = [];

  call<Name extends keyof Calls>(
    name: Name,
    values: Parameters<Calls[Name]>,
    onProgress?: (done: number) => void,
  ): Promise<ReturnType<Calls[Name]>> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.start();
      this.waiting.push({ resolve, reject, onProgress });
      this.worker.postMessage({ name, values, language: t.language } satisfies Request);
    });
  }

  /** Ends any call that is running. The next one starts afresh. */
  cancel(): void {
    if (this.waiting.length) this.stop();
  }

  /** Gives the worker's memory back too. */
  stop(reason = new Error("stopped")): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    for (const call of this.waiting.splice(0)) call.reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(script);
    worker.onerror = (event) => this.stop(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("done" in data) this.waiting[0]?.onProgress?.(data.done);
      else if ("error" in data) this.waiting.shift()?.reject(new Error(data.error));
      else this.waiting.shift()?.resolve(data.value as never);
    };
    return worker;
  }
}

/** For calls that take a few milliseconds. It is never stopped, so it can keep searches. */
export const quick = new Engine();

/** A worker of the component's own, for work that may be long. It ends with the component. */
export function useEngine(): Engine {
  const engine = useMemo(() => new Engine(), []);
  useEffect(() => () => engine.stop(), [engine]);
  return engine;
}

interface Progress<Value> {
  /** While `busy`, that of the question before. */
  value?: Value;
  busy?: boolean;
  /** From 0 to 1, or negative where that cannot be known. */
  done: number;
  error?: string;
  cancelled?: boolean;
}

export type Work<Value> = Progress<Value> & { cancel: () => void; resume: () => void };

/** Does the `work` anew whenever the `question` changes, and nothing while there is none. Work that is
 * no longer wanted is not heard: its `signal` is aborted, and its calls to the `engine` fail. */
export function useWork<Value>(question: unknown, work: (report: (done: number) => void, signal: AbortSignal) => Promise<Value>, engine?: Engine): Work<Value> {
  const [known, setKnown] = useState<Progress<Value> & { question?: unknown }>({ done: -1 });
  const now = !question ? { done: -1 } : known.question === question ? known : { value: known.value, busy: true, done: -1 };
  useLayoutEffect(() => {
    if (!question || now.cancelled) return undefined;
    const wanted = new AbortController();
    const tell = (news: Partial<Progress<Value>>): void => {
      if (!wanted.signal.aborted) setKnown(({ value }) => ({ question, done: -1, value: news.busy ? value : undefined, ...news }));
    };
    work((done) => tell({ busy: true, done }), wanted.signal).then(
      (value) => tell({ value }),
      (error: Error) => tell({ error: error.message }),
    );
    return () => {
      wanted.abort();
      if (engine !== quick) engine?.cancel();
    };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the question stands for all that the work reads
  }, [engine, question, now.cancelled]);
  return { ...now, cancel: () => setKnown({ question, done: -1, cancelled: true }), resume: () => setKnown({ done: -1 }) };
}

/** Asks again whenever the values or the language change. Null asks nothing. */
export function useAnswer<Name extends keyof Calls>(engine: Engine, name: Name, values: Parameters<Calls[Name]> | null): Work<ReturnType<Calls[Name]>> {
  return useWork(values && JSON.stringify([values, t.language]), (report) => engine.call(name, values as Parameters<Calls[Name]>, report), engine);
}

const catalogs = new Map<Language, Catalog>();

export async function loadCatalog(language: Language): Promise<void> {
  speak(language);
  catalogs.set(language, await quick.call("catalog", []));
}

/** What the C offers, in the page's language. No screen is shown before it is loaded. */
export const catalog = (): Catalog => catalogs.get(t.language) as Catalog;
export const methodNamed = (name: string): Method => catalog().methods.find((method) => method.name === name) ?? catalog().methods[0];
