import { advance, withPlaces } from "../../src/board/board.ts";
import { menuPath } from "../../src/play/links.ts";
import { replayMoves } from "../../src/puzzles/moves.ts";
import type { Setup } from "../../src/puzzles/puzzle.ts";
import { ifFound, type Stage } from "../../src/puzzles/solver.ts";
import { modelAttribute } from "../board/model.ts";
import { StatusBox } from "../board/status-box.tsx";
import { boardTitle } from "../board/words.ts";
import { LivePage } from "../shared/layout.tsx";
import { Poll } from "../shared/polling.tsx";
import { Status } from "../shared/status.tsx";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import { Brief } from "./brief.tsx";
import { CommandBox } from "./command-box.tsx";
import { Controls } from "./controls.tsx";
import { Counts } from "./counts.tsx";
import { GameBoard } from "./game-board.tsx";
import { OpenedBeacon } from "./opened-beacon.tsx";
import { Panels } from "./panels.tsx";
import { hintOf, type PlayProps, stageOf } from "./play-props.ts";
import { type Sentence, Sentences } from "./sentences.tsx";
import { SkipLinks } from "./skip-links.tsx";
import { dealtWords, SpeedScript } from "./speed-solving.tsx";
import { promptSentences, resultSentences } from "./status-words.ts";
import { UnsavedWin } from "./unsaved-win.tsx";

export function PlayPage(props: PlayProps): Markup {
  const { view } = props;
  const visit = { ...props.visit, address: view.address };
  const { t } = visit;
  const sentences = [...greeting(props), ...resultSentences(props)];
  const result = t.site.join(sentences.map(({ text }) => text)) || undefined;
  const status = (
    <Status visit={visit} inTitle={!!result}>
      <Sentences visit={visit} sentences={result ? sentences : promptSentences(props)} />
    </Status>
  );
  const game = <GameFragment visit={visit} view={view} />;
  const { title = boardTitle(visit, view.game.setup), back = menuPath(view.game) } = view.frame;
  return (
    <LivePage
      kind="game"
      part={game}
      status={status}
      visit={visit}
      title={title}
      result={result}
      scene="play"
      reload={view.frame.reload}
      first={<SkipLinks {...props} />}
      back={back}
    >
      <div class="stage playing">
        <h1>{title}</h1>
        <h2 class="unseen">{t.play.status}</h2>
        <StatusBox offline={t.errors.unreachable}>{status}</StatusBox>
        {game}
        <SpeedScript visit={visit} view={view} />
        <OpenedBeacon visit={visit} view={view} />
      </div>
    </LivePage>
  );
}

/** A watcher is told so as the page opens, before the last move. A deal that comes with no page load is announced. */
function greeting({ visit, view }: PlayProps): Sentence[] {
  if (visit.dealt) return [{ text: dealtWords(visit, view.game), shown: visit.t.speed.dealt }];
  const text =
    view.frame.greeting ?? (view.watching && !view.game.attempt.won && !view.outOfTime && visit.t.play.watching);
  return text && !visit.fragment ? [{ text }] : [];
}

function goalText({ puzzle, board: start }: Setup, stage: Stage & { places: string }): string {
  const from = withPlaces(start, stage.places);
  return stage.tiles.join(" ") || puzzle.writeBoard(advance(from, replayMoves(puzzle, from, stage.text)));
}

function GameFragment(props: PlayProps): Markup {
  const { game, watching, par, address, frame, stamp } = props.view;
  const hint = hintOf(props);
  const { puzzle } = game.setup;
  const { position } = game.attempt;
  const stage = stageOf(props);
  return (
    <div
      id="game"
      data-board={puzzle.writeBoard(position.board)}
      data-moves={position.moves}
      data-steps={position.steps}
      data-status={game.attempt.won ? "won" : "playing"}
      data-model={modelAttribute(puzzle, game.setup.board, position, {
        isReply: props.visit.fragment,
        restarted: !!game.attempt.abandoned,
      })}
      data-par={par === null ? "none" : ifFound(par)?.optimal ? ifFound(par)?.length : undefined}
      data-ms={game.attempt.won ? game.attempt.clock.elapsedMs : undefined}
      data-goal={stage && goalText(game.setup, stage)}
      data-hint={hint?.move}
      data-remaining={hint?.remaining}
      hx-sync="replace"
    >
      <Brief {...props} />
      <Counts {...props} />
      <GameBoard {...props} />
      <div class="side">
        <Controls {...props} />
        {!watching && <UnsavedWin {...props} />}
        {frame.aside && (
          <Unchanging visit={props.visit} id="aside">
            {() => frame.aside}
          </Unchanging>
        )}
        {!watching && (
          // The script sends what is typed with the board's own form, so its replies need not renew this one.
          <Unchanging visit={props.visit} id="commands" omit={!!props.visit.panels}>
            {() => <CommandBox {...props} />}
          </Unchanging>
        )}
        <Panels {...props} />
      </div>
      {stamp && <Poll address={address} target="#game" stamp={stamp} />}
    </div>
  );
}
