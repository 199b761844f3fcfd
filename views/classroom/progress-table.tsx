import type { ClassWithPuzzles, PupilRow, Standing } from "../../src/classroom/progress.ts";
import type { ClassPuzzle } from "../../src/classroom/sets.ts";
import { clockText } from "../../src/play/clock.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { parWords, puzzleName } from "./words.ts";

interface TableProps {
  visit: Visit;
  shown: ClassWithPuzzles;
  rows: PupilRow[];
  autofocus: boolean;
}

export function ProgressTable({ visit, shown, rows, autofocus }: TableProps): Markup {
  const words = visit.t.classroom;
  return (
    <PostForm visit={visit} action={visit.address} id="roll">
      <section class="wide-table" tabindex={0} autofocus={autofocus} aria-labelledby="progress-heading">
        <table class="data">
          <thead>
            <tr>
              <th scope="col">{words.pupil}</th>
              {shown.puzzles.map((puzzle, slot) => (
                <th scope="col">
                  {slot + 1}. {puzzleName(visit, puzzle)} <small>{parWords(visit, puzzle)}</small>
                </th>
              ))}
              <th scope="col">{words.manage}</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ pupil, standings }) => (
              <tr id={`pupil-${pupil.id}`}>
                <th scope="row">
                  <bdi>{pupil.name}</bdi>{" "}
                  {!pupil.player && <small>{pupil.released ? words.released : words.away}</small>}
                </th>
                {standings.map((standing, slot) => (
                  <Cell visit={visit} standing={standing} puzzle={shown.puzzles[slot]} />
                ))}
                <td class="manage">
                  <button type="submit" name="release" value={pupil.id}>
                    {words.release}
                  </button>{" "}
                  <Confirm label={words.remove} name="remove" value={pupil.id}>
                    {words.confirmRemove(pupil.name)}
                  </Confirm>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </PostForm>
  );
}

function Cell({ visit, standing, puzzle }: { visit: Visit; standing?: Standing; puzzle: ClassPuzzle }): Markup {
  const { t } = visit;
  const words = t.classroom;
  if (!standing) return <td class="note">{words.states.notStarted}</td>;
  const { game, count, distance, stuck } = standing;
  const details = [
    words.againstPar(count, puzzle.par.length),
    clockText(game.elapsedMs),
    game.helped && t.coach.helped,
    !game.won && (distance ? words.toGo(distance.length, distance.optimal) : words.measuring),
  ];
  return (
    <td class={game.won ? "solved" : stuck ? "stuck" : undefined}>
      <a href={`${visit.address}/games/${game.id}`}>
        <b>{game.won ? words.states.solved : stuck ? words.stuck : words.states.playing}</b>{" "}
        <small>{details.filter(Boolean).join(" · ")}</small>
      </a>
    </td>
  );
}
