// Moves one search, or two side by side, through time. The searches themselves live in a worker.
import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import type { Place, ScreenProps } from "../address/place";
import { useKept } from "../address/state";
import { boardText } from "../board/scene";
import { quick } from "../engine/engine";
import type { Shortcuts } from "../parts/hooks";
import { t } from "../words/words";
import { AIM, type Aim, CODE, type Frame, type Opened, type Recipe, type TreePart } from "./frame";

export const LAST_STEP = Number.MAX_SAFE_INTEGER;
export const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, 100_000];
const SOLUTION_PAUSE_MS = 900;
const FASTEST_WITH_PAUSES = 250;
/** Past this many steps a second, pieces jump, since they would never finish gliding. */
const FASTEST_GLIDE = 8;
/** A bug is played fast enough to show itself within this time. */
const BUG_SECONDS = 8;
/** A shorter move is not worth a progress bar. */
const PATIENCE_MS = 200;
/** A link to a later step than this shows the start while it waits. */
const FAR = 1e7;

/** A bug runs beside the search that it spoils. A method does not race itself. */
export const methodsOf = ({ method, versus, bug }: Place): string[] => (bug ? [bug, "backtrack"] : [...new Set([method, versus || method])]);

export const boardOf = (place: Place): string => boardText(place.n, { x: place.blocks, Q: place.queens }, place);

export const recipesOf = (place: Place): Recipe[] =>
  methodsOf(place).map((method) => [
    place.n,
    boardOf(place),
    method,
    place.seed,
    place.start.join(),
    Object.entries(place.settings).map((pair) => pair.join("=")).sort().join(),
  ]);

export interface Lane extends Opened {
  frame: Frame;
  /** The latest moment that has been shown. */
  furthest: Frame;
  tree?: TreePart;
}

interface View {
  lanes: Lane[];
  step: number;
  ended: boolean;
  playing: boolean;
  /** During a long move. */
  seeking?: { at: number; to: number };
  /** The step that a link or the user has named, until the next move. */
  named?: number;
  error?: string;
}

interface Goal {
  aim: Aim;
  step: number;
}

type Showing = [code: number, stack: boolean, quiz: boolean];

export class Player {
  view: View = { lanes: [], step: 0, ended: false, playing: false };
  onChange = (): void => undefined;
  /** In steps a second. */
  speed = 2;
  setSpeed = (speed: number): void => void (this.speed = speed);

  private showing: Showing = [CODE.pseudo, false, false];
  private readonly opened: Promise<Opened[]>;
  /** The goal that is not yet begun, and the one in hand. */
  private wanted?: Goal;
  private moving?: Goal;
  private closed = false;
  private animation = 0;

  constructor(private readonly recipes: Recipe[], step: number) {
    this.opened = Promise.all(recipes.map((recipe) => quick.call("watch_open", recipe)));
    this.goToNamed(step);
  }

  get hurried(): boolean {
    return this.view.playing && this.speed > FASTEST_GLIDE;
  }

  /** Steps that come too fast to be read out are not announced. */
  get quiet(): boolean {
    return this.view.playing && this.speed > 1;
  }

  /** The step at which a faulty search leaves the right one. Playing stops there. */
  get parting(): number | undefined {
    const parting = this.view.lanes[0]?.parting;
    return typeof parting === "number" ? parting : undefined;
  }

  close(): void {
    this.closed = true;
    cancelAnimationFrame(this.animation);
    this.opened.then(
      (searches) => searches.forEach(({ search }) => void quick.call("watch_close", [search])),
      () => undefined,
    );
  }

  /** Asks for the same moment again, in another language or with other code. */
  show(showing: Showing): void {
    this.showing = showing;
    if (!this.moving) this.want({ aim: AIM.step, step: this.view.step });
  }

  /** Stops playing. With another `aim`, the step is only a limit. */
  goTo(step: number, aim: Aim = AIM.step): void {
    cancelAnimationFrame(this.animation);
    this.view = { ...this.view, named: undefined };
    if (this.view.playing) this.tell({ playing: false });
    this.want({ aim, step: Math.min(Math.max(step, 0), LAST_STEP) });
  }

  goToNamed(step: number): void {
    this.goTo(step);
    this.view = { ...this.view, named: step };
  }

  /** Presses that come faster than the answers still count one each. */
  stepBy(steps: number): void {
    const goal = this.wanted ?? this.moving;
    const { seeking, step, playing } = this.view;
    this.goTo((seeking?.at ?? (goal?.aim === AIM.step && goal.step < LAST_STEP && !playing ? goal.step : step)) + steps);
  }

  /** Ends a long move where it has got to, and playing at the step that is shown. */
  halt(): void {
    if (this.view.playing || this.view.seeking) this.stepBy(0);
  }

  toggle(): void {
    if (this.view.playing || this.view.seeking) return this.halt();
    const from = this.view.ended ? 0 : this.view.step;
    const stop = this.parting && from < this.parting ? this.parting : LAST_STEP;
    if (this.view.ended) this.goTo(0);
    this.tell({ playing: true, named: undefined });
    let due = performance.now();
    const tick = (now: number): void => {
      this.animation = requestAnimationFrame(tick);
      const { step, ended } = this.view;
      if (this.moving) return;
      if (ended || step === stop) return this.halt();
      if (now < due) return;
      const pauses = this.speed <= FASTEST_WITH_PAUSES;
      // Time that a hidden tab or a slow machine has lost is not made up for.
      due = Math.max(due, now - 100);
      const steps = Math.floor(((now - due) * this.speed) / 1000) + 1;
      due += (steps * 1000) / this.speed;
      this.want({ aim: pauses ? AIM.solution : AIM.step, step: Math.min(step + steps, stop) }, () => {
        if (pauses && this.view.lanes.some(({ frame }) => frame.solved && frame.step > step)) due += SOLUTION_PAUSE_MS;
      });
    };
    this.animation = requestAnimationFrame(tick);
  }

  private tell(changes: Partial<View>): void {
    this.view = { ...this.view, ...changes };
    if (!this.closed) this.onChange();
  }

  private want(goal: Goal, then?: () => void): void {
    this.wanted = goal;
    if (!this.moving) this.work().then(then, (error: Error) => this.tell({ error: error.message }));
  }

  private async work(): Promise<void> {
    this.moving = this.wanted;
    const opened = await this.opened;
    const searches = opened.map(({ search }) => search);
    const look = (): Promise<Lane[]> => Promise.all(opened.map((own, index) => this.look(own, this.view.lanes[index])));
    if (!this.view.lanes.length && !this.closed && this.wanted && this.wanted.step > FAR)
      this.tell({ seeking: { at: 0, to: this.wanted.step }, lanes: await look() });
    while (this.wanted && !this.closed) {
      const goal = (this.moving = this.wanted);
      this.wanted = undefined;
      let step = await this.move(searches, goal);
      if (step !== undefined && searches.length > 1 && goal.aim !== AIM.step) step = await this.move(searches, { aim: AIM.step, step });
      if (step === undefined || this.closed) continue;
      const { showing } = this;
      const lanes = await look();
      if (showing !== this.showing) this.wanted ??= { aim: AIM.step, step };
      this.tell({ lanes, step, ended: lanes.every(({ frame }) => frame.ended), seeking: undefined });
    }
    this.moving = undefined;
  }

  /** Gives the step that the goal stands for, unless another goal has come first. A race's next
   * solution is the one that either side finds first. Only the hindmost search runs, so that
   * neither has far to go if the move is given up. */
  private async move(searches: number[], { aim, step }: Goal): Promise<number | undefined> {
    const began = performance.now();
    const lanes = searches.map((search) => ({ search, step: -1, arrived: false, solved: false }));
    for (const search of searches) void quick.call("watch_aim", [search, aim, step]);
    while (!this.closed) {
      const found = lanes.filter((lane) => aim === AIM.solution && lane.solved && lane.arrived && lane.step > this.view.step);
      const solution = Math.min(...found.map((lane) => lane.step));
      const [hindmost] = lanes.filter((lane) => !lane.arrived && lane.step < solution).sort((a, b) => a.step - b.step);
      if (!hindmost) return Math.min(solution, Math.max(...lanes.map((lane) => lane.step)));
      if (hindmost.step >= 0) {
        if (this.wanted) break;
        if (this.view.seeking || performance.now() - began > PATIENCE_MS) this.tell({ seeking: { at: hindmost.step, to: step } });
      }
      Object.assign(hindmost, await quick.call("watch_run", [hindmost.search]));
    }
    return undefined;
  }

  private async look(opened: Opened, before?: Lane): Promise<Lane> {
    const frame = await quick.call("watch_frame", [opened.search, ...this.showing]);
    let tree = before?.tree;
    if (frame.calls && this.recipes.length === 1 && !this.closed && !(tree && tree.first <= frame.step && frame.step <= tree.last))
      tree = await quick.call("watch_tree", [opened.search]);
    return { ...opened, frame, tree, furthest: before && before.furthest.step > frame.step ? before.furthest : frame };
  }
}

/** A player for a place, which writes its step back there. */
export function usePlayer({ place, go }: ScreenProps): Player {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { language } = t;
  const recipes = JSON.stringify(recipesOf(place));
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the step only says where to begin
  const player = useMemo(() => new Player(recipesOf(place), place.step), [recipes]);

  const { parting } = player;
  const brisk = SPEEDS.find((own) => own >= 2 && own * BUG_SECONDS >= (parting ?? 0)) ?? Math.max(...SPEEDS);
  [player.speed, player.setSpeed] = useKept(parting ? `speed ${recipes}` : "speed", brisk);

  useLayoutEffect(() => {
    // What a dialog shares or saves must be what is on the screen.
    const onFocus = ({ target }: FocusEvent): void => void (target instanceof Element && target.closest("dialog") && player.halt());
    addEventListener("focusin", onFocus);
    return () => {
      removeEventListener("focusin", onFocus);
      player.close();
    };
  }, [player]);
  useLayoutEffect(() => {
    player.onChange = () => {
      if (player.view.lanes.length && !player.view.seeking) go({ step: player.view.step }, "replace");
      redraw();
    };
  }, [player, go]);
  const quiz = place.quiz && methodsOf(place).length === 1;
  useLayoutEffect(() => player.show([CODE[place.code], place.form === "stack", quiz]), [player, language, place.code, place.form, quiz]);
  useLayoutEffect(() => void (parting && !player.view.step && player.toggle()), [player, parting]);
  return player;
}

export function shortcutsOf(player: Player): Shortcuts {
  const step = (by: number) => (): void => player.stepBy(by);
  const jump = (aim: Aim) => (): void => player.goTo(LAST_STEP, aim);
  const shift = (by: number) => (): void => player.setSpeed(SPEEDS[SPEEDS.indexOf(player.speed) + by] ?? player.speed);
  return {
    " ": () => player.toggle(),
    ArrowRight: step(1), PageDown: step(1), l: step(1),
    ArrowLeft: step(-1), PageUp: step(-1), h: step(-1),
    n: jump(AIM.solution),
    p: jump(AIM.earlierSolution),
    o: player.view.lanes.length === 1 ? jump(AIM.over) : undefined,
    Home: () => player.goTo(0),
    End: jump(AIM.step),
    Escape: () => player.view.seeking && player.halt(),
    "+": shift(1), "=": shift(1), "-": shift(-1),
  };
}
