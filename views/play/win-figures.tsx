import { partialGoal } from "../../src/board/goal.ts";
import type { Catalogue } from "../../src/i18n/languages.ts";
import { exactSeconds } from "../../src/play/clock.ts";
import type { Game } from "../../src/play/game.ts";
import { AVERAGES, stepsASecond, WORST } from "../../src/play/solves.ts";
import type { Markup } from "../shared/visit.ts";
import type { PlayProps } from "./play-props.ts";

/** Undefined unless a whole dealt board was solved, and the clock saw it happen. */
function paceWords(t: Catalogue, { setup, attempt }: Game): string | undefined {
  const { elapsedMs, untimed } = attempt.clock;
  const rate = stepsASecond(attempt.position.steps, elapsedMs);
  if (!setup.puzzle.deals || partialGoal(setup.board) || untimed || rate === undefined) return undefined;
  return t.speed.pace(t.speed.seconds(exactSeconds(elapsedMs)), rate.toFixed(2));
}

function recordWords({ visit: { t }, view: { records } }: PlayProps): string | undefined {
  return records?.length ? t.speed.newRecord(records) : undefined;
}

/** Each average that the player has enough solves for. */
function averageWords({ visit: { t }, view: { averages } }: PlayProps): string[] {
  return AVERAGES.flatMap((length) => {
    const ms = averages?.[length];
    if (ms === undefined) return [];
    return t.speed.average(length, ms === WORST ? t.speed.noAverage : t.speed.seconds(exactSeconds(ms)));
  });
}

/** The figures come below the link to the next board, so that they do not push it off a phone's screen. */
export function WinFigures(props: PlayProps): Markup | null {
  const { t } = props.visit;
  const { game } = props.view;
  const [pace, record, averages] = [paceWords(t, game), recordWords(props), averageWords(props)];
  if (!pace && !record && averages.length === 0) return null;
  return (
    <div id="figures">
      {record && <p class="record">{record}</p>}
      {pace && (
        <div class="time">
          <p>{pace}</p>
          <dl>
            {game.attempt.splits.map((ms, i) => (
              <div>
                <dt>{t.speed.row(i + 1)}</dt>
                <dd>{exactSeconds(ms)}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      {averages.length > 0 && (
        <div class="time" id="averages">
          {averages.map((words) => (
            <p>{words}</p>
          ))}
        </div>
      )}
    </div>
  );
}

/** The same figures as sentences. Someone who hides the clock does not hear it either. */
export function winFigureWords(props: PlayProps): string[] {
  const { t, flags } = props.visit;
  const { game } = props.view;
  const pace = flags.has("hide-clock") ? undefined : paceWords(t, game);
  const splits = pace && !flags.has("brief") ? t.speed.splits(game.attempt.splits.map(exactSeconds)) : undefined;
  const averages = flags.has("hide-clock") ? [] : averageWords(props);
  return [pace, recordWords(props), ...averages, splits].filter((words) => words !== undefined);
}
