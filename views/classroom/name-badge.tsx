import type { Seat } from "../../src/classroom/class.ts";
import { PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { classTitle } from "./words.ts";

export function NameBadge({ visit, seat }: { visit: Visit; seat: Seat }): Markup {
  const { code } = seat.class;
  return (
    <PostForm visit={visit} action={`/classes/${code}/leave`} class="badge" fields={{ pupil: seat.pupil.id }}>
      <a href={`/classes/${code}`}>{classTitle(visit, seat.class)}</a> <bdi>{seat.pupil.name}</bdi>{" "}
      <button type="submit">{visit.t.players.notMe}</button>
    </PostForm>
  );
}

/** Lists the player's names in their older classes. The header shows the name in the newest. */
export function OlderNames({ visit }: { visit: Visit }): Markup {
  return (
    <>
      {visit.seats.slice(1).map((seat) => (
        <NameBadge visit={visit} seat={seat} />
      ))}
    </>
  );
}
