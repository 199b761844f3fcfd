import { Hono } from "hono";
import * as v from "valibot";
import { PUPIL_CHANGES, PupilPage, type PupilProps } from "../../../views/classroom/pupil-page.tsx";
import type { Markup } from "../../../views/shared/visit.ts";
import { describePupil, managePupil, type PupilRequest } from "../../actions/classroom/manage-pupil.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { keepingForm, orRefuse, Refused } from "../errors.ts";
import { present, readForm, readQuery } from "../forms.ts";
import { redirect, respond } from "../respond.ts";
import { taughtClass } from "../taught-class.ts";

const PupilQuery = v.object({ did: v.fallback(v.optional(v.picklist(PUPIL_CHANGES)), undefined) });
const PupilForm = v.object({
  name: v.optional(v.string()),
  other: v.optional(v.string()),
  "new-card": present,
  release: present,
  remove: present,
});

function readRequest(c: Ctx): PupilRequest {
  const { name, other, release, remove, "new-card": newCard } = readForm(c, PupilForm);
  if (name !== undefined) return { kind: "rename", name };
  if (other !== undefined) return { kind: "merge", other };
  if (!newCard && !release && !remove) throw new Refused({ code: "badForm" });
  return { kind: newCard ? "newCard" : release ? "release" : "remove" };
}

async function pupilPage(c: Ctx, extras: Pick<PupilProps, "did" | "typed" | "problem">): Promise<Markup> {
  const { taught, address } = await taughtClass(c);
  const facts = orRefuse(await describePupil(c.var.services, taught, c.req.param("id") ?? ""));
  return PupilPage({ ...facts, ...extras, visit: { ...c.var.visit, address: c.req.path }, taught, address });
}

export const pupilRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret/pupils/:id", async (c) => respond(c, await pupilPage(c, readQuery(c, PupilQuery))))

  .post("/teacher/:secret/pupils/:id", async (c) => {
    const { taught, address } = await taughtClass(c);
    const request = readRequest(c);
    return await keepingForm(
      c,
      (problem) => pupilPage(c, { problem, typed: request.kind === "rename" ? request.name : undefined }),
      async () => {
        orRefuse(await managePupil(c.var.services, taught, c.req.param("id"), request));
        return redirect(c, `${request.kind === "remove" ? address : c.req.path}?did=${request.kind}`);
      },
    );
  });
