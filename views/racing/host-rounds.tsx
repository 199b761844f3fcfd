import { lengthIn } from "../../src/classroom/puzzle-list.ts";
import { levelOf } from "../../src/puzzles/registry/levels.ts";
import { openBoard } from "../../src/puzzles/registry/puzzles.ts";
import { type Round, racePath } from "../../src/racing/race.ts";
import { NumberedThumbnail } from "../board/board-choice.tsx";
import { boardTitle, inParUnit, rowReadings } from "../board/words.ts";
import { Unchanging } from "../shared/unchanging.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import type { RaceProps } from "./race-props.ts";

/** The rounds, for the host to check before the start. A poll never carries them, since it does not check who is asking. */
export function HostRounds({ visit, state: { race } }: RaceProps): Markup {
  const { race: words } = visit.t;
  return (
    <Unchanging visit={visit} id="host-rounds">
      {() => (
        <>
          <h2>{words.yourRounds}</h2>
          <ol class="rounds">
            {race.rounds.map((round) => (
              <RoundCard visit={visit} round={round} />
            ))}
          </ol>
          <p class="note">{words.onlyYouSee}</p>
          {race.classId !== null && race.open && <p>{words.teams.howToEnter(words.teams.enter)}</p>}
          <a class="button wide" href={`${racePath(race)}/edit`}>
            {words.change}
          </a>
        </>
      )}
    </Unchanging>
  );
}

/** The host chose a fixed board, and so knows it already. A dealt one is hidden, because the host may race too. */
function RoundCard({ visit, round }: { visit: Visit; round: Round }): Markup {
  const { t } = visit;
  const setup = openBoard(round.board);
  const { puzzle, board } = setup;
  if (round.fresh === undefined)
    return (
      <li>
        <NumberedThumbnail board={board} />
        <bdi>{round.name ?? boardTitle(visit, setup)}</bdi>
        {!levelOf(setup) && <span class="unseen">, {t.site.join(rowReadings(t, board))}</span>}
      </li>
    );
  const length = lengthIn(round.fresh);
  const asked = length === undefined ? `${board.width}×${board.height}` : inParUnit(t, puzzle, length);
  return (
    <li>
      <span class="dealt" aria-hidden="true">
        ?
      </span>
      <bdi>{[round.name, asked].filter(Boolean).join(" · ")}</bdi> <small>{t.race.dealt}</small>
    </li>
  );
}
