import { Hono } from "hono";
import { JoinPage } from "../../../views/classroom/join-page.tsx";
import { randomToken } from "../../actions/signing.ts";
import {
  type Class,
  cleanName,
  LONGEST_NAME,
  MOST_PUPILS,
  nameKey,
  type Pupil,
  readCode,
} from "../../classroom/class.ts";
import { type AppEnv, type Ctx, field } from "../../web/context.ts";
import { asRefusal, Refusal } from "../../web/errors.ts";
import { redirect, respond } from "../../web/respond.ts";
import { classByCode, mySeats } from "./access.ts";

/** A name that has played stays taken until the teacher releases it; one that was only mistyped is freed. */
async function leave(c: Ctx, pupil: Pupil): Promise<void> {
  const { games, classes } = c.get("services").store;
  if ((await games.ofPupils([pupil.id])).length > 0) await classes.vacate(pupil.id, false);
  else await classes.removePupil(pupil.id);
}

async function join(c: Ctx, joined: Class, name: string): Promise<void> {
  const { classes } = c.get("services").store;
  const { classroom: words } = c.get("visit").t;
  const player = c.get("player").id;
  if (!nameKey(name)) throw new Refusal(422, words.noName);
  if ([...name].length > LONGEST_NAME) throw new Refusal(422, words.longName(LONGEST_NAME));

  const pupils = await classes.pupils(joined.id);
  const holder = (among: Pupil[]) => among.find((pupil) => nameKey(pupil.name) === nameKey(name));
  const named = holder(pupils);
  if (named?.player === player) return;
  if (!named && joined.locked) throw new Refusal(403, words.isLocked);
  if (!named && pupils.length >= MOST_PUPILS) throw new Refusal(409, words.isFull(MOST_PUPILS));
  const seated = named
    ? await classes.claim(named.id, player)
    : await classes.addPupil(joined.id, { id: randomToken(), name, player, released: false });
  // A double click loses the race only to itself.
  if (!seated && holder(await classes.pupils(joined.id))?.player !== player)
    throw new Refusal(409, words.nameTaken(name));
  for (const earlier of pupils.filter((pupil) => pupil.player === player)) await leave(c, earlier);
}

export const joiningRoutes: Hono<AppEnv> = new Hono<AppEnv>()
  .get("/join", (c) => {
    const code = c.req.query("code") ?? "";
    return respond(c, JoinPage({ visit: c.get("visit"), code, name: "" }));
  })

  .post("/join", async (c) => {
    const [code, name] = [field(c, "code"), field(c, "name")];
    try {
      const joined = await classByCode(c, code);
      await join(c, joined, cleanName(name));
      return redirect(c, `/classes/${joined.code}`);
    } catch (error) {
      const { message, status } = asRefusal(c, error);
      return respond(c, JoinPage({ visit: c.get("visit"), code, name, problem: message }), status);
    }
  })

  .post("/classes/:code/leave", async (c) => {
    const code = readCode(c.req.param("code"));
    // A stale page's button must not unseat whoever has joined on this browser since.
    const seat = (await mySeats(c)).find((each) => each.class.code === code && each.pupil.id === field(c, "pupil"));
    if (seat) await leave(c, seat.pupil);
    return redirect(c, `/join?code=${code ?? ""}`);
  });
