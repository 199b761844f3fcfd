import type { Heat } from "../../src/racing/heat.ts";
import { Confirm, PostForm } from "../shared/forms.tsx";
import type { Markup, Visit } from "../shared/visit.ts";

/** The host's way to stop a running round. `action` is the race's page or its projector's. */
export function EndRound({ visit, heat, action }: { visit: Visit; heat: Heat; action: string }): Markup {
  const { race: words } = visit.t;
  return (
    <PostForm visit={visit} action={action} id="end-round">
      <Confirm label={words.endRound} name="end" value={String(heat.round + 1)}>
        {words.confirmEnd}
      </Confirm>
    </PostForm>
  );
}
