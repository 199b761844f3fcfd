import { includes } from "../../src/board/board.ts";
import { lessonPath, lessonTeaching } from "../../src/learning/courses.ts";
import { Thumbnail } from "../board/thumbnail.tsx";
import { spoken } from "../board/words.ts";
import { goalSentence, techniqueWords } from "../coach/stage-words.ts";
import { lessonTitle } from "../learning/words.ts";
import type { Markup } from "../shared/visit.ts";
import { type PlayProps, stageOf } from "./play-props.ts";
import { Sentences } from "./sentences.tsx";

/** What to do and how, above the board: the coach's goal while there is one, and otherwise the frame's aim. */
export function Brief(props: PlayProps): Markup {
  const { visit, view } = props;
  const { t } = visit;
  const { setup } = view.game;
  const { aim, idea, watch } = view.frame;
  const stage = stageOf(props);
  // Marks on the floor are enough for one piece, but the places of several may all lie under others.
  if (!stage && setup.board.lettered && setup.board.goal.pieces.length > 1) {
    return (
      <div id="brief" class="tall">
        <p aria-hidden="true">
          <b>{t.blocks.editor.goal}</b> {t.blocks.likePicture}
        </p>
        <Thumbnail board={setup.board} showsGoal />
      </div>
    );
  }
  if (!stage) {
    return (
      <div id="brief" class={idea && "tall"}>
        {aim && (
          <p>
            <b id="aim">{aim}</b> {idea}
          </p>
        )}
        {watch && (
          <a class="button" id="watch" href={watch}>
            {t.learn.watch}
          </a>
        )}
      </div>
    );
  }
  const { text, shown } = goalSentence(t, setup, stage.goal);
  const { lettered, goal } = setup.board;
  const isOnTheWay = lettered && !goal.pieces.every((place) => includes(stage.goal.pieces, place));
  const lesson = lessonTeaching(setup.puzzle.kind, stage.technique);
  return (
    <div id="brief" class="tall coaching">
      <p>
        <b id="aim">
          <Sentences visit={visit} sentences={[{ text: spoken(visit, text), shown }]} />
        </b>{" "}
        {isOnTheWay ? t.blocks.onTheWay : techniqueWords(t, stage)}
      </p>
      {lesson && (
        <a class="button" id="lesson" href={lessonPath(lesson)}>
          {t.teach.lesson}
          <span class="unseen"> ({lessonTitle(visit, lesson)})</span>
        </a>
      )}
    </div>
  );
}
