// The Play screen: the game, new puzzles, and handing the board to the search.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Place, randomSeed, type ScreenProps, startOf } from "../address/place";
import { useKept } from "../address/state";
import { BoardChoice, usePuzzleMaker } from "../board/Choice";
import { squaresOf } from "../board/scene";
import { useAnswer, useEngine } from "../engine/engine";
import { Button, Panel, Segments, Select } from "../parts/controls";
import { useShortcuts } from "../parts/hooks";
import { Save } from "../save/Save";
import { t } from "../words/words";
import { type Game, GameBoard, sceneOf, useGame } from "./Game";

const EMPTY = { queens: [], blocks: [], placed: [], crossed: [] };

function Puzzles({ place, game }: { place: Place; game: Game }): JSX.Element {
  const { n, regions } = place;
  const rules = regions ? "regions" : place.rules;
  const [wanted, setWanted] = useKept("puzzle", { difficulty: 1, clues: 2 });
  const offer = useAnswer(useEngine(), "board_puzzle_kinds", [n, rules]);
  const { make, status } = usePuzzleMaker((made) => {
    game.change({ ...EMPTY, regions: made.regions, queens: squaresOf(made.squares, n, "Q"), blocks: squaresOf(made.squares, n, "x") }, "push");
    scrollTo(0, 0);
  });
  useEffect(() => () => make(null), [make, n, rules]);

  // The wish is kept, for the next board that has such a puzzle.
  const offered = (own = 0): number[] => offer.value?.clues[own - 1] ?? [];
  const difficulties = [1, 2, 3].filter((own) => offered(own).length);
  const difficulty = difficulties.filter((own) => own <= wanted.difficulty).at(-1) ?? difficulties[0];
  const clues = offered(difficulty).find((own) => own === wanted.clues) ?? offered(difficulty).at(-1);
  if (difficulty === undefined || clues === undefined) return <Panel title={t.play.puzzles} kind="actions">{offer.value && <p>{t.play.noPuzzles}</p>}</Panel>;
  return (
    <Panel title={t.play.puzzles} kind="actions" tools={<small>{t.play[regions ? "regionReasoning" : "reasoning"][difficulty - 1]}</small>}>
      <div class="line">
        <Segments label={t.play.difficulty} value={difficulty} choices={difficulties.map((own) => [own, t.play.difficulties[own - 1] ?? ""])} onChange={(own) => setWanted({ ...wanted, difficulty: own })} />
        {!regions && <Select label={t.play.clues} value={clues} choices={offered(difficulty).map((own) => [own, t.play.clueKinds[own] ?? ""])} onChange={(own) => setWanted({ ...wanted, clues: own })} />}
        <Button label={t.play.newPuzzle} icon="dice" primary idle={offer.busy} onClick={() => make([n, rules, clues, difficulty, randomSeed()])} />
      </div>
      {status}
    </Panel>
  );
}

export function Play({ place, go }: ScreenProps): JSX.Element {
  const game = useGame({ place, go });
  const [saving, setSaving] = useState(false);
  useShortcuts(game.shortcuts);
  const { n, rules, regions, queens, blocks, placed, crossed, lang, embed } = place;
  const handOver = (): void => go({ ...startOf("watch", lang), n, rules, regions, embed, queens: [...queens, ...placed], blocks: [...blocks, ...crossed] });
  return (
    <div class="stack screen play">
      <div class="bar toolbar">
        <BoardChoice chosen={place} onChange={(chosen) => game.change({ ...EMPTY, ...chosen }, "push")} />
        <p class="fill soft summary">{t.play.summary}</p>
        <Button label={t.save.title} icon="save" terse="narrow" onClick={() => setSaving(true)} />
      </div>
      <GameBoard place={place} game={game}>
        <>
          <Puzzles place={place} game={game} />
          <div class="line">
            <Button label={t.play.handOver} icon="play" onClick={handOver} />
            {queens.length + blocks.length > 0 && <Button label={t.emptyBoard} icon="empty" onClick={() => game.change(EMPTY, "push")} />}
          </div>
        </>
      </GameBoard>
      {saving && <Save name={`queens-${n}`} picture={[{ scene: sceneOf(place, game, false), caption: game.look?.sentence ?? "" }]} onClose={() => setSaving(false)} />}
    </div>
  );
}
