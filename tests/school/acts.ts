import { expect } from "vitest";
import { klotskiNeighbours, solveKlotski } from "../support/plain.ts";
import { shownToTeachers } from "./checks.ts";

// Each act does one thing through the pages, and the same to the model. It gives the names of the effects that it had,
// or nothing if it cannot be done just now. `computer.page` and `inClass.page` are fresh from the last check.

export const CHILDREN = [
  { name: "Mei", nickname: "Mimi" },
  { name: "Bo", nickname: "Bobo" },
  { name: "Ann", nickname: "Annie" },
  { name: "Kai", nickname: "Kaikai" },
];
const NAMES = CHILDREN.flatMap(({ name, nickname }) => [name, nickname]);
const OWN_LEVELS = ["opening-5", "opening-6", "opening-7", "opening-8"];

async function join(day, computer) {
  const { school, pick, chance } = day;
  const inClass = pick([...day.classes, ...day.classes.filter((each) => school.isListOn(each))]);
  const child = pick(CHILDREN);
  // The name that is on this computer already is the one most likely to be mistaken for the same child.
  const lastName = chance(0.25) && pick(school.seatsOf(computer.person))?.name;
  const name = lastName || (chance(0.6) ? child.name : child.nickname);
  const seat = school.named(inClass, name);
  const hasSomething = !school.isBlank(computer.person);
  const thatIsMe = hasSomething && chance(0.5);
  const hasNamesake = school.seatsOf(computer.person).some((each) => each.name === name && each.class !== inClass);
  const hasList = school.isListOn(inClass) && school.rows(inClass).length > 0;
  const picks = hasList && seat;
  day.say(
    `${computer.label} ${picks ? "picks" : "types"} ${name} in ${inClass.title}${thatIsMe ? ": that is me" : ""}`,
  );

  let page = await computer.visitor.get(`/join?code=${inClass.code}`);
  expect(!!page.find(".names"), "the list is shown").toBe(hasList);
  expect(!!page.find("[name=mine]"), '"That is me" is offered').toBe(hasSomething);
  const mine = thatIsMe ? "on" : undefined;
  if (picks) page = await page.submit(`.names [value="${seat.id}"]`, { mine });
  else {
    if (hasList) page = await page.follow("My name is not here");
    page = await page.submit("#code", { code: inClass.code, name, mine });
  }
  const isUnlisted = !seat && school.rows(inClass).some(({ listed }) => listed);
  expect(!!page.find("[name=new]"), "a name that is not on the roster asks first").toBe(isUnlisted);
  if (isUnlisted) page = await page.submit("[name=new]");

  const wasOpen = seat?.open;
  const outcome = school.join(computer, inClass, name, thatIsMe);
  const refusal = { taken: "is taken", "seated already": "in this class already" }[outcome];
  expect(page.text()).toContain(refusal ?? `You have joined as ${name}.`);
  const isNewSeat = outcome === "by name" || outcome === "new row";
  return [
    `join: ${outcome}`,
    isNewSeat && thatIsMe && "join: that is me",
    isNewSeat && !thatIsMe && hasNamesake && "join: after a namesake",
    outcome === "by name" && picks && "join: picked",
    outcome === "by name" && !wasOpen && "join: as an absent pupil",
    outcome === "new row" && isUnlisted && "join: not on the roster",
  ];
}

async function useCard(day, computer) {
  const { school, pick, chance } = day;
  const all = [...school.cards.keys()];
  // Left to chance, a card would seldom meet its own seat or a second row of its class.
  const near = school.seatsOf(computer.person).flatMap((seat) => school.rows(seat.class));
  const held = school.seats.filter(({ holder }) => holder);
  const cancelled = all.filter((each) => !school.cards.get(each));
  const code = (chance(0.2) ? pick(cancelled) : pick(pick([near, near, held]))?.owner.code) ?? pick(all);
  const owner = school.cards.get(code);
  const theirs = school.seats.filter((seat) => seat.owner === owner);
  const scans = chance(0.5);
  const add = owner && school.mustAsk(computer, owner) ? chance(0.7) : undefined;
  // A card makes a computer's progress safe, so too many of them would leave none to ask about.
  if (add === undefined && chance(0.6)) return undefined;
  const whose = owner ? theirs.map((seat) => `${seat.name} in ${seat.class.title}`).join(", ") : "cancelled";
  const answer = add === undefined ? "" : add ? ", adding progress" : ", adding nothing";
  day.say(`${computer.label} ${scans ? "scans" : "types"} card ${all.indexOf(code)} (${whose || "no seat"})${answer}`);

  let page = scans
    ? await computer.visitor.get(`/me?code=${code}`)
    : await computer.page.submit("#player-code", { "player-code": code });
  if (!owner) {
    expect([page.status, page.text()]).toEqual([404, expect.stringContaining("nobody’s code")]);
    return ["card: cancelled"];
  }
  if (scans) {
    for (const seat of theirs) expect(page.text()).toContain(`the card of ${seat.name}, in ${seat.class.title}`);
    page = await page.submit("main button.primary");
  }
  expect(!!page.find("[name=add]"), "it asks about the progress here").toBe(add !== undefined);
  if (add !== undefined) page = await page.submit(`[name=add][value=${add ? "yes" : "no"}]`);
  const staysBehind = school.seatsOf(computer.person).some((seat) => {
    const other = school.seatIn(seat.class, owner);
    return seat.holder === computer.person && other && other !== seat;
  });
  expect(page.said).toContain(add && staysBehind ? "so it stays there" : "You can carry on here");

  const takesBack = theirs.some(({ holder }) => day.computers.some((at) => at !== computer && at.person === holder));
  const rows = school.seats.length;
  school.useCard(computer, owner, add, add && (await shownToTeachers(day)));
  return [
    add === undefined ? "card: used" : add ? "card: progress added" : "card: progress not added",
    takesBack && "card: seat taken back",
    school.seats.length < rows && "card: two rows made one",
  ];
}

/** A game may begin with a wasted move, so that results differ, and may be left unfinished. */
async function play(day, computer, address, belongs) {
  const { school, pick, chance } = day;
  const isSame = (game) => Object.entries(belongs).every(([key, value]) => game[key] === value);
  const begun = school.games.filter((game) => !game.won && isSame(game));
  let page = await computer.visitor.get(address);
  let game = begun.find((each) => each.address === page.address);
  expect(!!game, "a game under way is resumed").toBe(begun.length > 0);
  const won = !!game || chance(0.65);
  day.say(
    `${computer.label} ${won ? "wins" : "begins"} ${belongs.level}${belongs.seat ? ` as ${belongs.seat.name}` : ""}`,
  );

  if (!game && (!won || chance(0.5))) page = await page.type(pick(klotskiNeighbours(page.game.board, "moves"))[0]);
  if (won) page = await page.play(solveKlotski(page.game.board));
  expect([page.status, page.game.status === "won"]).toEqual([200, won]);
  if (!game) {
    game = { ...belongs, address: page.address };
    school.games.push(game);
  }
  Object.assign(game, { won, moves: page.game.moves });
  if (!won) computer.tabs.push({ game, page });
  return won ? "won" : "begun";
}

async function playInClass(day, computer) {
  const seat = day.pick(day.school.seatsOf(computer.person));
  if (!seat) return undefined;
  const { code, levels } = seat.class;
  const level = day.pick(levels);
  const outcome = await play(day, computer, `/classes/${code}/${levels.indexOf(level) + 1}`, { seat, level });
  seat.seenAt = day.school.clock();
  return [`class puzzle: ${outcome}`, seat.holder === computer.person && "class puzzle: played by name"];
}

async function playAlone(day, computer) {
  const level = day.pick(OWN_LEVELS);
  return [`own level: ${await play(day, computer, `/klotski/${level}`, { person: computer.person, level })}`];
}

/** Someone goes back to a game that was left open, and that is no longer this computer's to play. */
async function useOldTab(day, computer) {
  const { school } = day;
  const own = school.gamesOf(computer.person);
  const tab = day.pick(computer.tabs.filter(({ game }) => !game.won && !own.includes(game)));
  if (!tab) return undefined;
  day.say(`${computer.label} tries to finish ${tab.game.level} in an old tab`);
  computer.tabs = computer.tabs.filter((each) => each !== tab);
  // The form's token is left out, since it would refuse another player's page before anyone asked whose game it is.
  const command = solveKlotski(tab.page.game.board).join(" ");
  const page = await tab.page.submit("#command", { command, token: undefined });
  expect(page.status).toBe(school.games.includes(tab.game) ? 403 : 404);
  return ["old tab: refused", tab.game.seat?.owner.knowsCode && "old tab: refused in a card's seat"];
}

async function makeOrReplaceCode({ school, say }, computer) {
  const { person, page, label } = computer;
  const byName = school.seats.some(({ holder }) => holder === person);
  const effect = person.knowsCode ? "code: replaced" : "code: made";
  say(`${label} ${person.knowsCode ? "replaces its" : "makes a"} code`);
  await page.submit(person.knowsCode ? "[name=replace-code]" : "[name=make-code]");
  if (person.knowsCode) school.replaceCode(computer);
  else person.knowsCode = true;
  return [effect, byName && "code: while holding a name"];
}

async function leave({ school, say }, computer) {
  const { person, label } = computer;
  if (school.isBlank(person)) return undefined;
  say(`${label} is left`);
  const page = await computer.page.submit("[name=leave]");
  const isAtRisk = !person.knowsCode && school.gamesOf(person).length > 0;
  expect(page.address, "a code is offered first").toBe(isAtRisk ? "/me/leave" : "/");
  if (isAtRisk) await page.submit("[name=leave]");
  school.leave(computer);
  return ["left"];
}

async function notMe({ school, say }, computer) {
  if (school.seatsOf(computer.person).length === 0) return undefined;
  say(`${computer.label} says "Not me"`);
  await computer.page.submit("form.badge button");
  school.leave(computer);
  return ["not me"];
}

async function erase({ school, say }, computer) {
  const { person, page, label } = computer;
  if (school.gamesOf(person).length === 0) return undefined;
  say(`${label} erases`);
  // While the list is on, a name is let go before anything is erased, so its work is never at risk.
  const effects = school.gamesOf(person).map(({ seat }) => {
    if (seat?.holder !== person) return "erase: own games go";
    return !school.isListOn(seat.class) && "erase: work by name stays";
  });
  await page.submit("[name=erase]");
  school.erase(computer);
  return effects;
}

async function switchList({ school, say, pick, classes }) {
  const inClass = pick(classes);
  const on = !school.isListOn(inClass);
  say(`the teacher of ${inClass.title} switches the list ${on ? "on" : "off"}`);
  await inClass.page.submit(`[name=picking][value=${on ? "on" : "off"}]`);
  school.switchList(inClass, on);
  return [on ? "list: on" : "list: off"];
}

function wait({ school, say, pick, classes, site }) {
  const minutes = pick([5, 35, 35, 65]);
  say(`${minutes} minutes pass`);
  const lists = classes.filter((inClass) => school.isListOn(inClass));
  site.time.now += minutes * 60_000;
  return [lists.some((inClass) => !school.isListOn(inClass)) && "list: ran out"];
}

/** Makes an act of something that a teacher does on one pupil's page. */
function toPupil(act) {
  return (day) => {
    const { school, pick, chance } = day;
    const seat = (chance(0.6) && pick(school.games.filter((game) => game.seat))?.seat) || pick(school.seats);
    if (!seat) return undefined;
    const submit = async (words, selector, fields) => {
      day.say(`the teacher of ${seat.class.title}, on ${seat.name}'s page, ${words}`);
      const { page } = seat.class;
      const link = page.find(`[data-pupil="${seat.id}"]`).getAttribute("href");
      return await (await page.visitor.get(link)).submit(selector, fields);
    };
    return act(day, seat, submit);
  };
}

const rename = toPupil(async ({ school, pick }, seat, submit) => {
  const name = pick(NAMES.filter((each) => each !== seat.name));
  const isInUse = !!school.named(seat.class, name);
  expect((await submit(`renames to ${name}`, "#name", { name })).status).toBe(isInUse ? 409 : 200);
  if (!isInUse) seat.name = name;
  return [isInUse ? "rename: refused" : "rename: done"];
});

const merge = toPupil(async (day, seat, submit) => {
  const { school, pick } = day;
  const others = school.rows(seat.class).filter((each) => each !== seat);
  const overlaps = (other) =>
    seat.class.levels.some((level) => school.result(seat, level) && school.result(other, level));
  const other = pick(others.filter(overlaps)) ?? (day.chance(0.3) && pick(others));
  if (!other) return undefined;
  const effects = [
    school.workOf(other).length > 0 && "merge: work moved",
    overlaps(other) && "merge: better result kept",
  ];
  await submit(`merges in ${other.name}`, "[name=merge]", { other: other.id });
  school.mergeByTeacher(other, seat, await shownToTeachers(day));
  return effects;
});

const newCard = toPupil(async ({ school, computers }, seat, submit) => {
  const isInUse = computers.some(({ person }) => person === seat.owner);
  await submit("issues a new card", "[name=new-card]");
  school.cancelCode(seat.owner);
  return ["new card", isInUse && "new card: signs out"];
});

const letJoinAgain = toPupil(async (_day, seat, submit) => {
  if (seat.open) return undefined;
  await submit("lets them join again", "[name=release]");
  Object.assign(seat, { holder: null, open: true });
  return ["may join again"];
});

const remove = toPupil(async ({ school }, seat, submit) => {
  const hasWin = school.workOf(seat).some(({ won }) => won);
  await submit("removes them", "[name=remove]");
  school.remove(seat);
  return [hasWin && "remove: points stay"];
});

/** Each act is here as many times as it is likely. */
export const ACTS = [
  [join, 20],
  [playInClass, 24],
  [playAlone, 5],
  [useCard, 18],
  [useOldTab, 12],
  [makeOrReplaceCode, 4],
  [leave, 2],
  [notMe, 2],
  [erase, 5],
  [switchList, 4],
  [wait, 4],
  [rename, 2],
  [merge, 7],
  [newCard, 3],
  [letJoinAgain, 4],
  [remove, 3],
].flatMap(([act, weight]) => Array(weight).fill(act));

/** A run must have had all of these, so that it cannot pass by doing nothing. */
export const EFFECTS = [
  ...["new row", "by name", "back", "moved", "taken", "seated already"].map((outcome) => `join: ${outcome}`),
  "join: that is me",
  "join: after a namesake",
  "join: picked",
  "join: as an absent pupil",
  "join: not on the roster",
  "card: used",
  "card: cancelled",
  "card: progress added",
  "card: progress not added",
  "card: seat taken back",
  "card: two rows made one",
  "class puzzle: begun",
  "class puzzle: won",
  "class puzzle: played by name",
  "own level: begun",
  "own level: won",
  "old tab: refused",
  "old tab: refused in a card's seat",
  "code: made",
  "code: replaced",
  "code: while holding a name",
  "left",
  "not me",
  "erase: own games go",
  "erase: work by name stays",
  "list: on",
  "list: off",
  "list: ran out",
  "rename: done",
  "rename: refused",
  "merge: work moved",
  "merge: better result kept",
  "new card",
  "new card: signs out",
  "may join again",
  "remove: points stay",
];
