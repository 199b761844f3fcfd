import assert from "node:assert/strict";

/** What must hold after any request. `before` and `after` are all the rows. */
export function checkInvariants({ site, log, others }, { method, url, response, text, before, after }) {
  assert.ok(response.status < 500, log.at(-1));
  assert.doesNotMatch(response.headers.get("location") ?? "/", /^(?!\/)|^\/[/\\]/);
  if (method === "GET") assert.deepEqual(after, before, "A GET changed a row");
  if (response.status >= 400) assert.deepEqual(unsealed(after), unsealed(before), "A refusal changed a row");
  assert.deepEqual(rowsOf(others, after), rowsOf(others, before), "A bystander's row changed");

  const sent = `${[...response.headers].join("\n")}\n${text}`;
  for (const secret of others.secrets)
    assert.ok(!sent.includes(secret) && !sent.includes(secret.replaceAll("-", "")), `A secret was shown: ${secret}`);
  const { now } = site.time;
  // A board may be written in any notation, or drawn tile by tile.
  const shown = `${tilesIn(sent)} ${tilesIn(text.replace(/<[^>]*>/g, " "))}`;
  for (const { board, until } of others.boards)
    assert.ok(now >= until || !shown.includes(tilesIn(board)), `A board was shown before its signal: ${board}`);
  const { id, board, until } = others.secretGame;
  if (now < until) {
    assert.ok(!(url.pathname.includes(id) && response.ok), "A racer's game was opened in mid-round");
    assert.ok(!(url.pathname.includes(id) && sent.includes(board)), "A racer's position was shown in mid-round");
  }
}

const tilesIn = (text) => (text.match(/[1-9]\d*/g) ?? []).join(" ");

/** Any request to a race may note the end of a round that is already over. That changes nothing for anybody. */
function unsealed(rows) {
  const race = ({ version, rounds, ...rest }) => ({ ...rest, rounds: rounds.replace(/,"endedAt":\d+/g, "") });
  return { ...rows, races: rows.races.map(race) };
}

/** Others may join the bystanders' class and races, which renews them, and a racer may ask for a rematch. */
function rowsOf({ players, code, races, secretGame }, rows) {
  const theirs = ({ player }) => players.includes(player);
  const taught = rows.classes.find((each) => each.code === code);
  const running = rows.games.find(({ id }) => id === secretGame.id);
  return {
    players: rows.players.filter(({ id }) => players.includes(id)),
    games: rows.games.filter(theirs),
    pupils: rows.pupils.filter(theirs),
    racers: rows.racers.filter(theirs),
    class: { ...taught, version: 0, expiresAt: 0 },
    sets: rows.sets.filter(({ classId }) => classId === taught?.id),
    races: unsealed(rows)
      .races.filter((race) => races.includes(race.code))
      .map(({ rematch, ...rest }) => rest),
    endedEarly: rows.races
      .filter((race) => running?.occasion.includes(race.code))
      .some((race) => JSON.parse(race.rounds)[0].endedAt < secretGame.until),
  };
}
