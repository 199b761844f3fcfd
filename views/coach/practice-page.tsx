import { type Catalogue, explain } from "../../src/i18n/languages.ts";
import { type Drill, goesFurther, type Tally, tallyAfter, tryOf } from "../../src/play/practice.ts";
import { moveFacts } from "../../src/play/report.ts";
import { modelAttribute } from "../board/model.ts";
import { StatusBox } from "../board/status-box.tsx";
import { spoken } from "../board/words.ts";
import { Brief } from "../play/brief.tsx";
import { CommandBox } from "../play/command-box.tsx";
import { GameBoard } from "../play/game-board.tsx";
import { GameForm } from "../play/game-form.tsx";
import { Keys } from "../play/keys.tsx";
import { PossibleMoves } from "../play/more-panel.tsx";
import { autofocusOf, type GameView, type PlayProps } from "../play/play-props.ts";
import { type Sentence, Sentences } from "../play/sentences.tsx";
import { SkipLinks } from "../play/skip-links.tsx";
import { resultSentences } from "../play/status-words.ts";
import { LivePage } from "../shared/layout.tsx";
import { Status } from "../shared/status.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import { type Markup, type Visit, withQuery } from "../shared/visit.ts";
import { goalSentence } from "./stage-words.ts";

interface PracticeProps {
  visit: Visit;
  drill: Drill;
  tally: Tally;
  /** This page's address, without the position, the tally or a try. */
  address: string;
  /** The number of moves in the game. Going to this position ends the practice. */
  end: number;
  /** The address of the review. */
  back: string;
  /** What was typed in the command box. */
  typed?: string;
}

/** Practice stores nothing, so it has no revision. To the script, 0 and 1 mean a game that is just being made. */
const NO_REVISION = -1;

/** One costly position, to be played again on the board that every game uses. */
export function PracticePage(page: PracticeProps): Markup {
  const { drill, back } = page;
  const view = viewOf(page);
  const visit = { ...page.visit, address: view.address };
  const props = { visit, view };
  const { t } = visit;
  const { setup, attempt } = drill.game;
  const sentences = sentencesOf(props, drill);
  const status = (
    <Status visit={visit} inTitle>
      <Sentences visit={visit} sentences={sentences} />
    </Status>
  );
  const body = (
    <div
      id="game"
      data-board={setup.puzzle.writeBoard(attempt.position.board)}
      data-model={modelAttribute(setup.puzzle, setup.board, attempt.position)}
      hx-sync="replace"
    >
      <Brief {...props} />
      <div class="counts">
        <p>{t.site.join([t.practice.left(drill.later.length), t.practice.noScore])}</p>
      </div>
      <GameBoard {...props} />
      <div class="side">
        <Controls {...page} {...props} />
        <p>{spoken(visit, playedWords(t, drill))}</p>
        <Unchanging visit={visit} id="commands" omit={!!visit.panels}>
          {() => <CommandBox {...props} />}
        </Unchanging>
        <div class="panels">
          <details id="panel-moves" open={autofocusOf(props) === "choice-0"}>
            <summary>{t.play.parts.moves}</summary>
            {!drill.solved && <PossibleMoves {...props} />}
          </details>
          <Keys {...props} />
        </div>
      </div>
    </div>
  );
  const title = t.practice.title;
  const result = t.site.join(sentences.map(({ text }) => text));
  return (
    <LivePage
      kind="game"
      {...{ visit, title, back, status, result }}
      scene="play"
      part={body}
      first={<SkipLinks {...props} />}
    >
      <div class="stage playing">
        <h1>{title}</h1>
        <h2 class="unseen">{t.play.status}</h2>
        <StatusBox offline={t.errors.unreachable}>{status}</StatusBox>
        {body}
      </div>
    </LivePage>
  );
}

function Controls({ drill, tally, address, end, ...props }: PracticeProps & PlayProps): Markup {
  const { t } = props.visit;
  const { solved, later } = drill;
  return (
    <div id="controls">
      <h2 class="unseen">{t.play.controls}</h2>
      <GameForm {...props} id="actions">
        <div class="buttons">
          {!solved && (
            <button type="submit" id="show" name="do" value="hint" autofocus={autofocusOf(props) === "show"}>
              {t.practice.showMe}
            </button>
          )}
          <a
            id={solved ? "next" : "skip"}
            class={solved ? "button primary" : "button"}
            href={withFields(address, { ...tallyAfter(tally, drill), at: later[0] ?? end })}
            autofocus={drill.outcome.kind === "right"}
          >
            {later.length > 0 ? t.practice.next : t.practice.finish}
          </a>
        </div>
      </GameForm>
    </div>
  );
}

/** Adds the fields that are not empty, false or 0. */
function withFields(address: string, fields: Record<string, string | number | boolean>): string {
  return Object.entries(fields).reduce(
    (so, [name, value]) => (value ? withQuery(so, name, value === true ? 1 : encodeURIComponent(value)) : so),
    address,
  );
}

function viewOf({ visit: { t }, drill, tally, address, typed }: PracticeProps): GameView {
  const { outcome } = drill;
  const invalid = outcome.kind === "invalid";
  const reports = outcome.kind === "reported" ? [outcome.report] : [];
  return {
    game: drill.game,
    frame: { aim: t.practice.findBetter },
    address: withFields(address, { ...tally, at: drill.at, ...tryOf(drill) }),
    rev: NO_REVISION,
    now: 0,
    notice: { reports, focus: outcome.kind === "right" ? undefined : drill.focus, at: 0 },
    warning: invalid ? explain(t, outcome.problem) : undefined,
    typed: invalid ? typed : undefined,
    helpAllowed: true,
    outOfTime: false,
    watching: false,
    polled: false,
  };
}

function playedWords(t: Catalogue, { at, played }: Drill): string {
  return t.practice.played(at + 1, t.board.move(moveFacts(played.before, played.steps)));
}

function sentencesOf(props: PlayProps, drill: Drill): Sentence[] {
  const { visit } = props;
  const { t } = visit;
  const { outcome, game } = drill;
  if (outcome.kind === "reported" || outcome.kind === "invalid") return resultSentences(props);
  if (outcome.kind === "asked") {
    const { stage } = game.attempt.coaching;
    const goal = stage ? [goalSentence(t, game.setup, stage.goal).text] : [];
    const text = t.site.join([t.practice.findBetter, playedWords(t, drill), ...goal]);
    return [
      { text: spoken(visit, text), shown: stage ? t.practice.findBetter : t.puzzles[game.setup.puzzle.kind].howToMove },
    ];
  }
  const move = moveFacts(game.setup.board, outcome.steps);
  const words = t.practice[outcome.kind];
  // Presses in one direction make one move, so the better move may be what the player remembers having pressed.
  const isAnswer = outcome.kind === "right" || outcome.kind === "shown";
  const tooFar = isAnswer && goesFurther(drill.played.steps, outcome.steps) ? [{ text: t.practice.tooFar }] : [];
  return [{ text: spoken(visit, words(t.board.move(move))), shown: words(t.board.shortMove(move)) }, ...tooFar];
}
