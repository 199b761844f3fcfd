import { SHORT, startRound } from "./races.ts";
import { newClass } from "./school.ts";

/** Enters a class in the race with this code, as its teacher would. */
export async function enterClass({ teacher }, code) {
  return await (await teacher.visitor.get(`${teacher.address}/races/join`)).submit("#enter", { code });
}

/** The first class holds a race, and the others are entered. `pupils` gives each class's title and its pupils' names. */
export async function contest(site, pupils, fields = {}) {
  const classes = [];
  for (const [title] of pupils) classes.push(await newClass(site, { title }));
  const [{ teacher }, ...guests] = classes;
  const form = await teacher.visitor.get(`${teacher.address}/races/new`);
  const { address } = await form.submit("#make", { title: "Spring Cup", puzzles: SHORT, open: "on", ...fields });
  const code = address.split("/").at(-1);
  for (const guest of guests) {
    site.time.now++;
    await enterClass(guest, code);
  }
  const racers = [];
  for (const [i, [, ...names]] of pupils.entries())
    for (const name of names) {
      site.time.now++;
      racers.push((await (await classes[i].join(site.visitor(), name)).submit("#join-race")).visitor);
    }
  return { classes, host: teacher.visitor, address, code, racers };
}

/** Starts a round, which these racers win a second apart. */
export async function winInTurn(site, { host, address }, winners) {
  await startRound(site, host, address);
  const boards = [];
  for (const racer of winners) boards.push(await racer.get(address));
  for (const board of boards) {
    site.time.now += 1000;
    await board.type("L L");
  }
}
