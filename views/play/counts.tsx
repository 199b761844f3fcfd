import { clockText, LONGEST_PAUSE_MS } from "../../src/play/clock.ts";
import { elapsed } from "../../src/play/game.ts";
import { Unchanging } from "../parts.tsx";
import type { Markup } from "../visit.ts";
import type { PlayProps } from "./game-view.ts";

export function Counts({ visit, view: { game, now, par, address, score, watching } }: PlayProps): Markup {
  const { t } = visit;
  const words = t.puzzles[game.puzzle.kind];
  const ms = elapsed(game, now);
  const running = !game.won && game.actedAt !== null;
  return (
    <div class="counts">
      <dl>
        {words.counts.map(([unit, label]) => (
          <div>
            <dt>{label}</dt>
            <dd id={unit}>{game.position[unit]}</dd>
          </div>
        ))}
        {par && par !== "pending" && (
          <div>
            <dt>{par.optimal ? t.coach.par : t.coach.bestFound}</dt>
            <dd>{par.length}</dd>
          </div>
        )}
        {game.challenge && (
          <div>
            <dt>{t.play.toBeat}</dt>
            <dd>{game.challenge}</dd>
          </div>
        )}
        <div class="time">
          <dt>{t.play.time}</dt>
          <dd id="clock" data-ms={ms} data-until={running ? game.elapsedMs + LONGEST_PAUSE_MS : ms}>
            {clockText(ms)}
          </dd>
        </div>
        {!watching && (
          // A new id at the win, so that the morph takes the new total.
          <Unchanging visit={{ ...visit, fragment: score === undefined }} id={game.won ? "final-score" : "score"}>
            {() => (
              <>
                <dt>{t.progress.score}</dt>
                <dd>{score}</dd>
              </>
            )}
          </Unchanging>
        )}
      </dl>
      {par === "pending" && (
        <p>
          {t.coach.workingOut}{" "}
          <a class="without-script" href={address}>
            {t.coach.refresh}
          </a>
        </p>
      )}
      {par === null && (
        <p>
          <b>{t.problems.noSolution({})}</b>
        </p>
      )}
      {game.helped && <p>{t.coach.helped}</p>}
      <Unchanging visit={visit} id="counts-help">
        {() => words.countsHelp}
      </Unchanging>
    </div>
  );
}
