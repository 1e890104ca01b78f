// Choosing a board: its size, its rules, and any regions, which are drawn by chance or typed in.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { FIELDS, type Place, randomSeed, type Rules } from "../address/place";
import { useKept } from "../address/state";
import type { Board, Calls } from "../engine/calls";
import { quick, useAnswer, useEngine } from "../engine/engine";
import { Button, Dialog, Notice, Select, SizeChoice, Working } from "../parts/controls";
import { t } from "../words/words";
import { Stage } from "./Squares";

type Chosen = Rules & Pick<Place, "n">;

const EASY = 1;
const NAMES = ["queens", "torus", "super", "regions"] as const;
type Name = (typeof NAMES)[number];

const chosenFrom = ({ n, regions }: Board): Chosen => ({ n, regions, rules: "queens" });

type Order = Parameters<Calls["board_puzzle"]> | null;

/** Null cancels. `status` shows the work, or why it failed. */
export function usePuzzleMaker(onMade: (made: Board) => void): { wanted: Order; make: (order: Order) => void; status: JSX.Element } {
  const [wanted, make] = useState<Order>(null);
  const { value, busy, error } = useAnswer(useEngine(), "board_puzzle", wanted);
  useLayoutEffect(() => {
    if (busy || !value) return;
    make(null);
    onMade(value);
  }, [busy, value, onMade]);
  const status = (
    <div class="afloat">
      {busy && <Working label={t.play.making} done={-1} onStop={() => make(null)} />}
      {error && <Notice onClose={() => make(null)}>{error}</Notice>}
    </div>
  );
  return { wanted, make, status };
}

function RegionsDialog({ regions, onChange, onClose }: { regions: string; onChange: (chosen: Chosen) => void; onClose: () => void }): JSX.Element {
  const [text, setText] = useKept(`typed over ${regions}`, FIELDS.regions.write(regions).replaceAll("-", "\n"));
  const { value, error, busy } = useAnswer(quick, "board_regions", text.trim() ? [{ data: text }] : null);
  function use(): void {
    if (value) onChange(chosenFrom(value));
    onClose();
  }
  return (
    <Dialog title={t.rules.edit} onClose={onClose}>
      <p>{t.rules.letters}</p>
      <div class="bar">
        <textarea class="fill" aria-label={t.rules.names.regions} aria-invalid={Boolean(error)} placeholder={"AABB\nAABB\nCCDD\nCCDD"} rows={8} wrap="off" spellcheck={false} value={text} onInput={({ currentTarget }) => setText(currentTarget.value)} />
        {value && <div class="fill"><Stage scene={{ size: value.n, regions: value.regions, queens: [] }} /></div>}
      </div>
      {error && <Notice>{error}</Notice>}
      <Button label={t.rules.use} primary idle={busy || !value} onClick={use} />
    </Dialog>
  );
}

/** Where the board is `given`, as for work to be checked, it offers no size and makes up no regions. */
export function BoardChoice({ chosen: { n, rules, regions }, given, onChange }: { chosen: Chosen; given?: boolean; onChange: (chosen: Chosen) => void }): JSX.Element {
  const [typing, setTyping] = useState(false);
  const { wanted, make, status } = usePuzzleMaker((made) => onChange(chosenFrom(made)));
  function choose(size: number, name: Name): void {
    make(name === "regions" && !given ? [size, name, 0, EASY, randomSeed()] : null);
    if (name !== "regions") onChange({ n: size, rules: name, regions: "" });
    else if (given) setTyping(true);
  }
  const name: Name = regions || wanted ? "regions" : rules;
  return (
    <>
      {!given && <SizeChoice size={wanted?.[0] ?? n} onChange={(size) => choose(size, name)} />}
      <Select<Name> label={t.rules.title} value={name} choices={NAMES.map((own) => [own, t.rules.names[own]])} onChange={(own) => choose(n, own)} />
      {regions && <Button label={t.rules.edit} icon="regions" terse="always" onClick={() => setTyping(true)} />}
      {status}
      {typing && <RegionsDialog regions={regions} onChange={onChange} onClose={() => setTyping(false)} />}
    </>
  );
}
