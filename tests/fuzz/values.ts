import { NOOK } from "../support/plain-blocks.ts";
import { SHORT } from "../support/races.ts";

/** A likely value for each field and each part of an address, by its name. */
export function likelyValues({ own, others, rows }, { below, pick, board, move }) {
  const oneOf =
    (...items) =>
    () =>
      pick(items);
  const idIn = (table) => () => pick(rows[table]).id;
  const cell = oneOf("a1", "b4", "c4", "b5", "c3", "b3");
  const name = oneOf("Ann", "Bo", "小明", "7", "Vera", "Cy", "Di", " ａｎｎ ", "=1+1");
  const onOrOff = oneOf("on", "off");
  const count = oneOf("1", "1", "2", "3");
  const typed = () => (below(3) ? move() : pick(["L", "L L", "teach", "play", "last", "moves", "time"]));
  const line = () => (below(4) ? pick([SHORT, "1 2/0 3", "3x3", "opening-1", NOOK]) : board());
  const lines = (one) => () => Array.from({ length: 1 + below(3) }, one).join("\n");
  const named = (names, value) => Object.fromEntries(names.split(" ").map((each) => [each, value]));
  return {
    ...named("board draft pick listed level", () => (below(5) ? board() : NOOK)),
    ...named("moves move choice command do", typed),
    ...named("name title set-title", name),
    ...named("cell from picked held", cell),
    ...named("hints ranking byTime locked hidden remember mine show", onOrOff),
    ...named("number at start end rev chapter", count),
    ...named("new make-code replace-code erase rematch browse editor releaseAll back-in helped", () => ""),
    ...named("pupil release remove", idIn("pupils")),
    ...named("secret forget", () => own.secret),
    ...named("sig key", () => `${below(1e6)}`),
    id: () => (below(2) ? pick(own.ids) : below(4) ? idIn("games")() : others.secretGame.id),
    set: idIn("sets"),
    week: oneOf("1", "2", "10", "11"),
    paper: oneOf("plan", "worksheet", "answers"),
    racer: idIn("racers"),
    class: oneOf(own.code, own.code, others.code),
    race: oneOf(...own.races, ...others.races),
    code: oneOf(own.code, own.code, others.code, pick(own.races), pick(others.races), own.openRace),
    ...named("player-code scanned", oneOf(...own.personalCodes)),
    puzzles: lines(line),
    roster: lines(name),
    ...named("names seats lines known", oneOf("0", "1", "2")),
    asked: oneOf("1-0", "2-0"),
    other: () => (below(2) ? idIn("pupils")() : "1-0"),
    ...named("undo paste", idIn("pupils")),
    ...named("ticked undone", () => ""),
    layout: oneOf("lists", "forwards", "backwards"),
    add: oneOf("yes", "no"),
    leave: oneOf("", "anyway"),
    limit: oneOf("5", "300"),
    extra: oneOf("0", "60"),
    by: oneOf("time", "moves"),
    slug: oneOf("opening-3", "courtyard-31"),
    size: oneOf("3x3", "2x4", "2x2"),
    lesson: oneOf("first-tiles", "soldier-pairs"),
    date: oneOf("2026-01-01", "2026-01-01", "2026-01-02", "2026-02-30"),
    ...named("kind puzzle", oneOf("klotski", "numbers")),
    page: oneOf("history", "share"),
    panel: () => "keys",
    state: oneOf("open", "shut"),
    picture: () => (below(3) ? pick(["both.jpg", "1.2-0.3.jpg"]) : `${encodeURIComponent(board().toWellFormed())}.jpg`),
    places: oneOf("001011", "000000"),
    plain: oneOf("1", "2.3"),
    file: () => "game.js",
    shape: oneOf("C", "H", "V", "S", "piece", "wall", "move", "erase", "goal"),
    ...named("hall door", oneOf("1", "2", "3")),
    shelf: oneOf("world", "courtyards"),
    ...named("columns rows", oneOf("1", "5", "12")),
    stroke: () => `${cell()} ${cell()}`,
    goal: () => `${pick(["drop", "any", "only"])} ${cell()}`,
    width: () => "3",
    height: () => "2",
    beat: () => "9",
    ms: () => "9000",
    ...named("lang sender", oneOf("zh-Hant", "zh-Hans")),
    flag: () => "music",
    back: oneOf("/guide", "/me"),
  };
}
