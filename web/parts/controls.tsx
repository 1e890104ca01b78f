// Buttons, choices and other small controls.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { MOST_SIZE } from "../address/place";
import { upTo } from "../board/Board";
import { narrowed, ungrouped } from "../words/numbers";
import { t } from "../words/words";
import { Icon, type IconName } from "./Icon";

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** Where the label is left to the icon. */
  terse?: "always" | "narrow";
  primary?: boolean;
  pressed?: boolean;
  /** It keeps the focus, unlike a button that is disabled. */
  idle?: boolean;
  onClick: () => void;
}

export function Button({ label, icon, terse, primary, pressed, idle, onClick }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""} ${terse ? `terse-${terse}` : ""}`}
      title={terse && label}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={() => idle || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  choices: [value: NoInfer<Value>, label: string, icon?: IconName][];
  onChange: (value: NoInfer<Value>) => void;
}

export function Segments<Value>({ label, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  const group = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={label}>
      {choices.map(([own, text, icon]) => (
        <label key={String(own)}>
          <input class="cover" type="radio" name={group} checked={own === value} onChange={() => onChange(own)} />
          <span class="bar soft">
            {icon && <Icon name={icon} />}
            {text}
          </span>
        </label>
      ))}
    </div>
  );
}

export function Select<Value>({ label, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  return (
    <select
      aria-label={label}
      title={label}
      value={String(value)}
      onChange={({ currentTarget }) => {
        const chosen = choices[currentTarget.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {choices.map(([own, text]) => <option key={String(own)} value={String(own)}>{text}</option>)}
    </select>
  );
}

export function Tick({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }): JSX.Element {
  return (
    <label class="bar tick">
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}

export function SizeChoice({ size, onChange }: { size: number; onChange: (size: number) => void }): JSX.Element {
  return (
    <div class="frame size-choice">
      <Button label={t.smaller} icon="minus" terse="always" idle={size === 1} onClick={() => onChange(size - 1)} />
      <Select label={t.size} value={size} choices={upTo(MOST_SIZE).map((index) => [index + 1, `N = ${index + 1}`])} onChange={onChange} />
      <Button label={t.larger} icon="plus" terse="always" idle={size === MOST_SIZE} onClick={() => onChange(size + 1)} />
    </div>
  );
}

interface EntryProps {
  label: string;
  value: string;
  help?: string;
  placeholder?: string;
  /** A phone's keypad of numbers has neither commas nor spaces, so a list needs "text". */
  keypad?: "numeric" | "decimal" | "text";
  /** Takes what was typed, or gives the reason why not. */
  onEnter: (text: string) => string | undefined | Promise<string | undefined>;
}

/** The last entry's being taken or refused. */
let entering = Promise.resolve();

/** A typed value, which counts once it is left or entered. One that is refused stays, with the
 * reason, and holds its dialog open. A number comes without its separators of thousands. */
export function Entry({ label, value, help, placeholder, keypad = "decimal", onEnter }: EntryProps): JSX.Element {
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; refusal?: string }>();
  async function enter(input: HTMLInputElement): Promise<void> {
    const refusal = await onEnter((keypad === "text" ? narrowed : ungrouped)(input.value));
    input.setCustomValidity(refusal ?? "");
    setDraft(refusal ? { text: input.value, refusal } : undefined);
  }
  return (
    <div class="entry">
      <label for={id}><b>{label}</b></label>
      <input
        id={id}
        type="text"
        inputMode={keypad}
        autocomplete="off"
        placeholder={placeholder}
        value={draft?.text ?? value}
        aria-invalid={Boolean(draft?.refusal)}
        aria-describedby={`${id}-help`}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value })}
        onChange={({ currentTarget }) => void (entering = enter(currentTarget))}
      />
      <small id={`${id}-help`} class={draft?.refusal && "refusal"} aria-live="polite">{draft?.refusal ?? help}</small>
    </div>
  );
}

/** Work in hand, with the way out of it. */
export function Working({ label, done, onStop }: { label: string; done: number; onStop: () => void }): JSX.Element {
  return (
    <div class="bar working">
      <span>{label}</span>
      {done < 0 ? <progress key="unknown" class="fill" aria-label={label} /> : <progress class="fill" aria-label={label} value={done} />}
      <Button label={t.cancel} onClick={onStop} />
    </div>
  );
}

export function Cancelled({ onResume }: { onResume: () => void }): JSX.Element {
  return (
    <p class="empty-note" role="status">
      {t.cancelled} <Button label={t.resume} icon="again" onClick={onResume} />
    </p>
  );
}

export function Notice({ children, onClose }: { children: ComponentChildren; onClose?: () => void }): JSX.Element {
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={notice} class="bar frame wash gold notice" role="alert">
      <Icon name="warning" />
      <p class="fill">{children}</p>
      {onClose && <Button label={t.close} icon="close" terse="always" onClick={onClose} />}
    </div>
  );
}

export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const warnedOf = useRef<string>();
  /** Enters what is being typed. A refusal holds the dialog open once, so that it is read. */
  async function close(event?: Event): Promise<void> {
    event?.preventDefault();
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    await entering;
    const refused = dialog.current?.querySelector<HTMLInputElement>("input:invalid");
    if (!refused || refused.value === warnedOf.current) return dialog.current?.close();
    warnedOf.current = refused.value;
    refused.focus();
  }
  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onClose={onClose}
      onKeyDown={(event) => event.key === "Escape" && void close(event)}
      onMouseDown={(event) => event.target === dialog.current && void close(event)}
    >
      <div class="rows sheet">
        <div class="bar frame">
          <h2 class="fill">{title}</h2>
          <Button label={t.close} icon="close" terse="always" onClick={() => void close()} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** A titled part of a screen, with its own controls beside the title. */
export function Panel({ title, kind, tools, children }: { title: string; kind: string; tools?: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <div class={`panel ${kind}`} role="group" aria-label={title}>
      <div class="line panel-head">
        <b class="soft">{title}</b>
        {tools}
      </div>
      {children}
    </div>
  );
}
