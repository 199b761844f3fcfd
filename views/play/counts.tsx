import { partialGoal } from "../../src/board/goal.ts";
import { isHandedOver } from "../../src/play/attempt.ts";
import { askOf } from "../../src/play/challenge.ts";
import { clockText, exactClockText, LONGEST_PAUSE_MS } from "../../src/play/clock.ts";
import { elapsed } from "../../src/play/game.ts";
import { challengeTaken } from "../../src/play/occasion.ts";
import { ifFound } from "../../src/puzzles/solver.ts";
import { parWords } from "../board/words.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

export function Counts({ visit, view }: PlayProps): Markup {
  const { game, now, par, address, score, watching, endsAt } = view;
  const { t } = visit;
  const words = t.puzzles[game.setup.puzzle.kind];
  const ms = elapsed(game, Math.min(now, endsAt ?? now));
  const lastMoment = game.attempt.clock.actedAt === null ? ms : game.attempt.clock.elapsedMs + LONGEST_PAUSE_MS;
  const until = endsAt === undefined ? lastMoment : elapsed(game, endsAt);
  const figures = words.counts.map(([unit, label]): [string, string, number] => [
    unit,
    label,
    game.attempt.position[unit],
  ]);
  const found = ifFound(par);
  if (found) figures.push(["fewest", found.optimal ? t.coach.par : t.coach.bestFound, found.length]);
  const challenge = challengeTaken(game.occasion);
  if (challenge) {
    const label = askOf(challenge, par) === "match" ? t.challenge.toMatch : t.challenge.toBeat;
    figures.push(["to-beat", label, challenge.count]);
  }
  return (
    <div class="counts">
      <div class="figures">
        <dl class={challenge && "challenged"}>
          {figures.map(([id, label, value]) => (
            <div
              class={[game.setup.puzzle.parUnit, challenge ? "to-beat" : "fewest"].includes(id) ? undefined : "minor"}
            >
              <dt>{label}</dt>
              <dd id={id}>{value}</dd>
            </div>
          ))}
          <div class="time">
            <dt>{t.play.time}</dt>
            <dd id="clock" data-elapsed={ms} data-until={game.attempt.won ? undefined : until}>
              {game.attempt.won ? exactClockText(ms) : clockText(ms)}
            </dd>
          </div>
          {challenge?.ms !== undefined && (
            <div class="time time-to-beat">
              <dt>{t.challenge.timeToBeat}</dt>
              <dd id="time-to-beat">{exactClockText(challenge.ms)}</dd>
            </div>
          )}
          {!watching && game.setup.puzzle.award && !partialGoal(game.setup.board) && endsAt === undefined && (
            // The id changes at the win, so that the browser replaces the element and shows the new total.
            <Unchanging visit={visit} omit={score === undefined} id={game.attempt.won ? "final-score" : "score"}>
              {() => (
                <>
                  <dt>{t.progress.score}</dt>
                  <dd>{score}</dd>
                </>
              )}
            </Unchanging>
          )}
        </dl>
        {game.attempt.helped && !isHandedOver(game.attempt) && (
          <p class="helped">{view.frame.begunByFriend ? t.play.friend.begun : t.coach.helped}</p>
        )}
      </div>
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
          <b>{parWords(t, game.setup, par)}</b>
        </p>
      )}
      {par === "unknown" && <p>{parWords(t, game.setup, par)}</p>}
      <Unchanging visit={visit} id="counts-help">
        {() => words.countsHelp}
      </Unchanging>
    </div>
  );
}
