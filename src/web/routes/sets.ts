import { Hono } from "hono";
import * as v from "valibot";
import { SetPage } from "../../../views/classroom/set-page.tsx";
import { listText } from "../../../views/classroom/set-words.ts";
import type { Markup } from "../../../views/shared/visit.ts";
import { addSet, correctionKey, correctSet, hideSet, removeSet, setsOf } from "../../actions/classroom/manage-sets.ts";
import { randomToken } from "../../actions/signing.ts";
import type { Class } from "../../classroom/class.ts";
import type { PuzzleSet } from "../../classroom/sets.ts";
import type { AppEnv, Ctx } from "../context.ts";
import { orRefuse, Refused } from "../errors.ts";
import { readForm } from "../forms.ts";
import { redirect } from "../respond.ts";
import { answerSetForm, type SetFormPage, showSetForm } from "../set-form.ts";
import { taughtClass } from "../taught-class.ts";

const Visibility = v.object({ hidden: v.picklist(["on", "off"]) });
const Removal = v.object({ remove: v.literal("yes") });

interface Place {
  taught: Class;
  address: string;
  /** Undefined for a new set. */
  set?: PuzzleSet;
}

async function setInAddress(c: Ctx): Promise<Required<Place>> {
  const { taught, address } = await taughtClass(c);
  const set = (await setsOf(c.var.services, taught)).find(({ id }) => id === c.req.param("id"));
  if (!set) throw new Refused({ code: "noSet" });
  return { taught, address, set };
}

function setPage(c: Ctx, { taught, address, set }: Place): SetFormPage {
  const action = `${address}/sets/${set?.id ?? "new"}`;
  async function render(fields: URLSearchParams, problem?: string): Promise<Markup> {
    // Once told that the set has changed, the teacher may save over it.
    const latest = problem && (await setsOf(c.var.services, taught)).find(({ id }) => id === set?.id);
    const formKey = latest ? correctionKey(latest) : (fields.get("key") ?? "");
    return SetPage({ visit: c.var.visit, taught, address, action, set, fields, formKey, problem });
  }
  return { action, render };
}

export const setRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/teacher/:secret/sets/new", async (c) =>
    showSetForm(c, setPage(c, await taughtClass(c)), { key: randomToken() }),
  )

  .post("/teacher/:secret/sets/new", async (c) => {
    const place = await taughtClass(c);
    return await answerSetForm(c, setPage(c, place), async (request) => {
      orRefuse(await addSet(c.var.services, place.taught, request));
      return `${place.address}?did=setAdded`;
    });
  })

  .get("/teacher/:secret/sets/:id", async (c) => {
    const place = await setInAddress(c);
    const { set } = place;
    const initial = { key: correctionKey(set), "set-title": set.title, puzzles: listText(c.var.visit, set) };
    return showSetForm(c, setPage(c, place), initial);
  })

  .post("/teacher/:secret/sets/:id", async (c) => {
    const place = await setInAddress(c);
    return await answerSetForm(c, setPage(c, place), async (request) => {
      orRefuse(await correctSet(c.var.services, place.taught, place.set, request));
      return `${place.address}?did=setChanged`;
    });
  })

  .post("/teacher/:secret/sets/:id/visibility", async (c) => {
    const { taught, address, set } = await setInAddress(c);
    const hidden = readForm(c, Visibility).hidden === "on";
    orRefuse(await hideSet(c.var.services, taught, set.id, hidden));
    return redirect(c, `${address}?did=${hidden ? "setHidden" : "setShown"}`);
  })

  .post("/teacher/:secret/sets/:id/remove", async (c) => {
    const { taught, address } = await taughtClass(c);
    readForm(c, Removal);
    orRefuse(await removeSet(c.var.services, taught, c.req.param("id")));
    return redirect(c, `${address}?did=setRemoved`);
  });
