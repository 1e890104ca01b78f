// "What happens next?" An answer takes the step, which comes with its reason.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Place } from "../address/place";
import { useKept } from "../address/state";
import { same } from "../board/scene";
import type { Square } from "../engine/calls";
import { Button, Panel } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { t } from "../words/words";
import type { Frame, Outcome } from "./frame";
import { recipesOf } from "./player";

interface Answer {
  /** The step that it foretold. */
  step: number;
  outcome: Outcome;
  square?: Square;
  right: boolean;
  /** Whether the question had been answered before. */
  again: boolean;
}

interface Quizzing {
  /** Whether each question was first answered rightly. */
  marks: boolean[];
  /** The one that led to this step, and its square if that was wrong. */
  answer?: Answer;
  missed?: Square;
  choose: (outcome: Outcome) => void;
  /** Set while the question is "where?". */
  onPick?: (square: Square) => void;
  restart: () => void;
}

export function useQuiz(place: Place, { step, question }: Frame, onStep: (step: number) => void): Quizzing {
  const search = `quiz ${JSON.stringify(recipesOf(place))}`;
  const [{ marks, latest }, setSheet] = useKept<{ marks: Record<number, boolean>; latest?: Answer }>(search, { marks: {} });
  const [placing, setPlacing] = useState<string>();
  const moment = `${search} ${step}`;

  function settle(outcome: Outcome, right: boolean, square?: Square): void {
    setSheet({ marks: { [step]: right, ...marks }, latest: { step: step + 1, outcome, square, right, again: step in marks } });
    setPlacing(undefined);
    onStep(step + 1);
  }
  const square = placing === moment ? question?.square : undefined;
  const answer = place.quiz && !square && latest?.step === step ? latest : undefined;
  return {
    marks: Object.values(marks),
    answer,
    missed: answer?.right ? undefined : answer?.square,
    choose: (outcome) => (outcome === question?.answer && question.square ? setPlacing(moment) : settle(outcome, outcome === question?.answer)),
    onPick: square && ((picked) => settle("place", same(picked, square), picked)),
    restart() {
      setSheet({ marks: {} });
      onStep(0);
    },
  };
}

const named = ([row, column]: Square): string => `${row + 1},${column + 1}`;

/** `refusal` says why the square that was missed cannot have a queen, if it cannot. It is empty until that is known. */
export function Quiz({ frame: { asked, question, ended, lesson }, quiz, refusal }: { frame: Frame; quiz: Quizzing; refusal?: string }): JSX.Element {
  const { marks, answer, missed, onPick } = quiz;
  const score = [marks.filter(Boolean).length, marks.length] as const;
  const { outcomes } = t.quiz;
  const reply = answer && asked && (
    <p class={answer.right ? "good" : "bad"}>
      <Icon name={answer.right ? "right" : "close"} />
      <span>
        <b>{answer.right ? t.quiz.right : missed && asked.square ? t.quiz.wrongSquare(named(missed), named(asked.square)) : t.quiz.wrong(outcomes[answer.outcome], outcomes[asked.answer])}</b>
        {[asked.reason, missed && (refusal ?? t.quiz.notYet(named(missed))), answer.again && t.quiz.counted].filter(Boolean).join(" ")}
      </span>
    </p>
  );
  return (
    <Panel title={ended ? t.quiz.over : t.quiz.question} kind="quiz" tools={<small>{t.quiz.score(...score)}</small>}>
      {/* The second click of a double click would answer the next question, unseen. */}
      <div class="line answers" onClickCapture={(event) => event.detail > 1 && event.stopPropagation()}>
        {question?.choices.map((outcome) => (
          <Button key={outcome} label={outcomes[outcome]} pressed={onPick && outcome === question.answer} idle={Boolean(onPick)} onClick={() => quiz.choose(outcome)} />
        ))}
        {ended && <Button label={t.quiz.again} icon="again" primary onClick={quiz.restart} />}
      </div>
      <div role="status">
        {reply || (!ended && <p class={onPick ? "aside" : "soft"}>{onPick ? t.quiz.where : t.quiz.invite}</p>)}
        {ended && <p class="aside">{`${lesson} ${t.quiz.final(...score)}`}</p>}
      </div>
    </Panel>
  );
}
