import { expect } from "vitest";

// These compare the real pages with the model. They also teach it the ids and codes that the site makes up.

const attribute = (page, name) => page.find(`[${name}]`)?.getAttribute(name);
const idOf = (game) => game.address.split("/").at(-1);

/** A person has one code at a time, and a new one has never been anyone else's. */
function checkCode(school, person, code) {
  if (person.code) return expect(code, "the person's code").toBe(person.code);
  expect(code, "a new code").toMatch(/^\w{12}$/);
  expect(school.cards.has(code), "a new person or card has a code that was given out before").toBe(false);
  person.code = code;
  school.cards.set(code, person);
}

/** Gives a way to ask whether a game is in the teachers' tables as they are now. */
export async function shownToTeachers({ classes }) {
  const pages = await Promise.all(classes.map(({ page }) => page.reload()));
  return (game) => pages.some(({ html }) => html.includes(idOf(game)));
}

export async function checkTable(school, inClass) {
  inClass.page = await inClass.page.reload();
  const shown = {};
  const rows = inClass.page.all("#pupils tr");
  for (const row of rows) {
    const name = row.querySelector("th bdi").textContent;
    const seat = school.named(inClass, name);
    if (seat) seat.id ??= row.querySelector("th a").getAttribute("href").split("/").at(-1);
    const cells = [...row.querySelectorAll("td")].map((cell) => {
      const id = cell.querySelector("a")?.getAttribute("href").split("/").at(-1);
      const state = cell.matches(".solved") ? "Solved" : "Playing";
      return id && `${state} ${Number.parseInt(cell.querySelector("small").textContent, 10)} in ${id}`;
    });
    shown[name] = { row: row.id, notHereYet: !!row.querySelector("th small"), cells };
  }
  const expected = school.rows(inClass).map((seat) => {
    const cells = inClass.levels.map((level) => {
      const game = school.result(seat, level);
      return game && `${game.won ? "Solved" : "Playing"} ${game.moves} in ${idOf(game)}`;
    });
    return [seat.name, { row: `pupil-${seat.id}`, notHereYet: seat.open, cells }];
  });
  expect(shown, `the table of ${inClass.title}`).toEqual(Object.fromEntries(expected));
  expect(rows.length, `the rows of ${inClass.title}`).toBe(expected.length);
}

export async function checkCards(school, inClass) {
  const cards = (await inClass.page.visitor.get(`${inClass.page.address}/cards`)).all(".pupil-cards li");
  expect(cards.length, `the cards of ${inClass.title}`).toBe(school.rows(inClass).length);
  for (const card of cards) {
    const { owner } = school.named(inClass, card.querySelector("h2").textContent);
    checkCode(school, owner, card.querySelector("[data-player-code]").getAttribute("data-player-code"));
  }
}

/** "My page" shows this person's seats, score and code, and nothing of anyone else's. */
export async function checkMyPage(school, computer) {
  const { person, visitor, label } = computer;
  const page = await visitor.get("/me");
  computer.page = page;
  const own = school.gamesOf(person);
  const shown = {
    seats: page.all("main .buttons a[href^='/classes/']").map((link) => link.textContent),
    score: Number(attribute(page, "data-score")),
    hasCode: !!page.find("[data-player-code]"),
    othersGames: school.games.filter((game) => !own.includes(game) && page.html.includes(idOf(game))).map(idOf),
    underWay: page.all("main .cards a").length,
  };
  expect({ ...shown, seats: shown.seats.toSorted() }, `"My page" at ${label}`).toEqual({
    seats: school
      .seatsOf(person)
      .map((seat) => `${seat.class.title} · ${seat.name}`)
      .toSorted(),
    score: school.score(person),
    hasCode: person.knowsCode,
    othersGames: [],
    underWay: Math.min(3, own.filter(({ seat, won }) => !seat && !won).length),
  });
  if (person.knowsCode) checkCode(school, person, attribute(page, "data-player-code"));
  const codes = [...school.cards.keys()].filter((code) => page.html.includes(code));
  expect(codes, `the codes at ${label}`).toEqual(person.knowsCode ? [person.code] : []);
}

/** A class's page shows the seat's own results, and sends anyone without a seat away to join. */
export async function checkClassPage(school, { person, visitor, label }, inClass) {
  const page = await visitor.get(`/classes/${inClass.code}`);
  const seat = school.seatIn(inClass, person);
  const where = `${inClass.title} at ${label}`;
  if (!seat) return expect(page.address, where).toBe(`/join?code=${inClass.code}`);
  const links = inClass.levels.map((level, i) => {
    const game = school.result(seat, level);
    return game?.won ? game.address : `${page.address}/${i + 1}`;
  });
  expect([page.said, page.all("a.card").map((link) => link.getAttribute("href"))], where).toEqual([
    `You have joined as ${seat.name}.`,
    links,
  ]);
}
