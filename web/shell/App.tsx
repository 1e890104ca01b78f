// What surrounds every screen: the tabs, the language, the theme, Share, and word of a damaged link.
import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Place, type Screen, type ScreenProps, SCREENS, writeAddress } from "../address/place";
import { lastOn, useKept, useVisit } from "../address/state";
import { Check } from "../check/Check";
import { Compare } from "../compare/Compare";
import { loadCatalog } from "../engine/engine";
import { Lessons } from "../lesson/Lessons";
import { Button, Dialog, Notice } from "../parts/controls";
import { useShortcuts } from "../parts/hooks";
import { Icon } from "../parts/Icon";
import { Play } from "../play/Play";
import { Solutions } from "../solutions/Solutions";
import { Watch } from "../watch/Watch";
import { speak, t, WORDS } from "../words/words";

const VIEWS: Record<Screen, (props: ScreenProps) => JSX.Element> = { watch: Watch, play: Play, solutions: Solutions, compare: Compare, check: Check, lesson: Lessons };
const MOST_QUOTED = 120;

function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    box.current?.select();
    // Unlike navigator.clipboard, this works on a course site without HTTPS.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div class="stack">
      <div class="line" aria-live="polite">
        <b class="fill">{label}</b>
        <Button label={copied ? t.share.copied : t.share.copy} icon={copied ? "right" : undefined} onClick={copy} />
      </div>
      <textarea ref={box} readOnly rows={3} aria-label={label} value={text} />
    </div>
  );
}

function Share({ place, onClose }: { place: Place; onClose: () => void }): JSX.Element {
  const link = (embed: boolean): string => new URL(writeAddress({ ...place, embed }), location.href).href;
  const frame = Object.assign(document.createElement("iframe"), { src: link(true), title: t.title, width: "100%", height: "720" });
  return (
    <Dialog title={t.share.title} onClose={onClose}>
      <Copyable label={t.share.link} text={link(false)} />
      <Copyable label={t.share.embed} text={frame.outerHTML} />
      {location.protocol === "file:" ? (
        <p>{t.share.onDisk}</p>
      ) : (
        <p><a href={location.pathname + location.search} download="nqueens.html">{t.share.download}</a></p>
      )}
    </Dialog>
  );
}

function Keys({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title={t.keys.title} onClose={onClose}>
      {(["watch", "play"] as const).map((screen) => (
        <table key={screen} class="keys">
          <caption>{t.screens[screen]}</caption>
          <tbody>
            {t.keys[screen].map(([names = "", meaning]) => (
              <tr key={names}>
                <th scope="row">{names.split(" ").map((name) => <kbd key={name}>{name}</kbd>)}</th>
                <td>{meaning}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Dialog>
  );
}

const systemDark = matchMedia("(prefers-color-scheme: dark)");

/** The system's, until the button is pressed. */
function useTheme(): [dark: boolean, toggle: () => void] {
  const [followed, follow] = useState(systemDark.matches);
  const [dark, choose] = useKept("dark", followed);
  useEffect(() => {
    systemDark.onchange = ({ matches }) => follow(matches);
  }, []);
  useLayoutEffect(() => void document.documentElement.classList.toggle("dark", dark), [dark]);
  return [dark, () => choose(!dark)];
}

function App(): JSX.Element {
  const [{ place, damage, arrivals }, go, resume] = useVisit();
  const [dark, toggleTheme] = useTheme();
  const [dialog, setDialog] = useState<"keys" | "share">();
  const [dismissed, setDismissed] = useState<string[]>();
  const { screen, lang, embed } = place;
  const View = VIEWS[screen];
  const quoted = damage.join(", ");
  speak(lang);

  useShortcuts({ "?": () => setDialog("keys") });
  useLayoutEffect(() => {
    document.documentElement.lang = t.locale;
    document.title = `${t.screens[screen]} · ${t.title}`;
  }, [lang, screen]);
  useLayoutEffect(() => setDialog(undefined), [arrivals]);
  // A lesson returns to its own place.
  useLayoutEffect(() => void (screen === "lesson" || scrollTo(0, 0)), [screen]);

  function tab(own: Screen): JSX.Element {
    const onClick = (event: MouseEvent): void => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      resume(own);
    };
    return <a key={own} href={writeAddress(lastOn(own, lang))} aria-current={own === screen && "page"} onClick={onClick}>{t.screens[own]}</a>;
  }
  return (
    <>
      <header class={embed ? "line frame embedded" : "line"}>
        <h1 class="bar badge">
          <Icon name="queen" />
          {t.title}
        </h1>
        {embed ? (
          <a class="button" href={writeAddress({ ...place, embed: false })} target="_blank">
            <span>{t.openWhole}</span>
            <Icon name="open" />
          </a>
        ) : (
          <>
            <nav>{SCREENS.map(tab)}</nav>
            <div class="frame tools">
              <button type="button" class="button" lang={lang === "en" ? "zh-CN" : "en"} onClick={() => go({ lang: lang === "en" ? "zh" : "en" }, "replace")}>
                {t.otherLanguage}
              </button>
              <Button label={dark ? t.lightTheme : t.darkTheme} icon={dark ? "light" : "dark"} terse="always" onClick={toggleTheme} />
              <Button label={t.keys.title} icon="keys" terse="always" onClick={() => setDialog("keys")} />
              <Button label={t.share.title} icon="link" terse="narrow" onClick={() => setDialog("share")} />
            </div>
          </>
        )}
      </header>
      <main>
        {damage.length > 0 && damage !== dismissed && (
          <Notice onClose={() => setDismissed(damage)}>
            {t.damaged} <bdi>{quoted.length > MOST_QUOTED ? `${quoted.slice(0, MOST_QUOTED)}…` : quoted}</bdi>
          </Notice>
        )}
        <View key={arrivals} place={place} go={go} />
        {dialog === "keys" && <Keys onClose={() => setDialog(undefined)} />}
        {dialog === "share" && <Share place={place} onClose={() => setDialog(undefined)} />}
      </main>
    </>
  );
}

const page = document.getElementById("page") ?? document.body;

Promise.all([loadCatalog("en"), loadCatalog("zh")]).then(
  () => render(<App />, page),
  (error: Error) => render(<main>{[WORDS.en.cannotRun, WORDS.zh.cannotRun, error.message].map((text) => <p key={text} class="empty-note">{text}</p>)}</main>, page),
);
