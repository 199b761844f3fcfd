// What a school should hold after each act, as plain objects. It imports nothing from the product.
//
// A person is whoever a personal code stands for. A seat is a name in one class: it has an `owner`, whose code is on
// its card, and may have a `holder`, who only typed or picked the name. A game belongs to a seat or to a person.

const MINUTE = 60_000;
const LESSON = 60 * MINUTE;
const ABSENCE = 30 * MINUTE;
/** Every level that is played here has this par. */
const PAR = 3;

const newPerson = () => ({ knowsCode: false, code: undefined });

export class School {
  seats = [];
  games = [];
  /** Every code that has been shown, with the person whom it signs in, or null once it is cancelled. */
  cards = new Map();

  constructor(clock, computers) {
    this.clock = clock;
    this.computers = computers;
    for (const computer of computers) computer.person = newPerson();
  }

  rows(inClass) {
    return this.seats.filter((seat) => seat.class === inClass);
  }

  seatsOf(person) {
    return this.seats.filter(({ owner, holder }) => owner === person || holder === person);
  }

  seatIn(inClass, person) {
    return this.seatsOf(person).find((seat) => seat.class === inClass);
  }

  named(inClass, name) {
    return this.rows(inClass).find((seat) => seat.name === name);
  }

  workOf(seat) {
    return this.games.filter((game) => game.seat === seat);
  }

  gamesOf(person) {
    return this.games.filter((game) => (game.seat ? this.seatsOf(person).includes(game.seat) : game.person === person));
  }

  /** The game that the teacher sees: the first win, or else the one under way. */
  result(seat, level) {
    const games = this.workOf(seat).filter((game) => game.level === level);
    return games.find(({ won }) => won) ?? games.at(-1);
  }

  score(person) {
    const wins = this.gamesOf(person).filter(({ won }) => won);
    const best = new Map(wins.toSorted((a, b) => b.moves - a.moves).map(({ level, moves }) => [level, moves]));
    return [...best.values()].reduce((sum, moves) => sum + Math.round((5 * PAR * (moves + PAR)) / moves), 0);
  }

  isBlank(person) {
    return !person.knowsCode && this.gamesOf(person).length === 0 && this.seatsOf(person).length === 0;
  }

  isListOn(inClass) {
    return this.clock() < inClass.listUntil;
  }

  switchList(inClass, on) {
    inClass.listUntil = on ? this.clock() + LESSON : 0;
  }

  addSeat(inClass, name, { owner = newPerson(), listed = false }) {
    const seat = { class: inClass, name, owner, holder: null, listed, open: listed, seenAt: 0 };
    this.seats.push(seat);
    return seat;
  }

  /** A name gives its seat and nothing else. Gives what came of it. */
  join(computer, inClass, name, thatIsMe) {
    const before = computer.person;
    const wanted = this.named(inClass, name);
    const current = this.seatIn(inClass, before);
    const isBack = !!wanted && wanted === current;
    if (wanted && !isBack) {
      const isAbsent = this.clock() >= wanted.seenAt + ABSENCE;
      if (!wanted.open && !(this.isListOn(inClass) && isAbsent)) return "taken";
    }
    // Work moves to another name only from a row that the child made, and only where it can overwrite nothing.
    const moves = thatIsMe && current && !isBack;
    if (moves && (current.owner !== before || current.listed || (wanted && this.workOf(wanted).length > 0)))
      return "seated already";

    if (!thatIsMe && !isBack) this.leave(computer);
    const { person } = computer;
    const seat = wanted ?? this.addSeat(inClass, name, { owner: person });
    Object.assign(seat, { holder: seat.owner === person ? null : person, open: false, seenAt: this.clock() });
    if (moves) this.mergeRows(current, seat);
    return isBack ? "back" : moves ? "moved" : wanted ? "by name" : "new row";
  }

  /** Leaving erases nothing. A name with nothing behind it opens again, and while the list is on any name is let go. */
  leave(computer, games = this.gamesOf(computer.person)) {
    const { person } = computer;
    for (const seat of this.seatsOf(person)) {
      if (seat.holder && seat.holder !== person) continue;
      const isUnused = !person.knowsCode && (seat.holder ? this.workOf(seat) : games).length === 0;
      if (isUnused || this.isListOn(seat.class)) Object.assign(seat, { holder: null, open: isUnused || seat.open });
      seat.seenAt = 0;
    }
    computer.person = newPerson();
  }

  /** The games at this computer that a card would not bring anyway. */
  gamesBeside(computer, owner) {
    return this.gamesOf(computer.person).filter(({ seat }) => seat?.owner !== owner);
  }

  /** Whether using this person's card must first ask about the progress that is on the computer. */
  mustAsk(computer, owner) {
    const { person } = computer;
    // A row that the card only holds by name may be a classmate's, so nothing is offered that would merge into it.
    const wouldGuess = this.seats.some((seat) => {
      const other = seat.owner === person && this.seatIn(seat.class, owner);
      return other && other !== seat && other.owner !== owner;
    });
    return person !== owner && !person.knowsCode && this.gamesBeside(computer, owner).length > 0 && !wouldGuess;
  }

  /** The card takes its seats back from whoever held them by name. */
  useCard(computer, owner, add, wasKept) {
    if (add) this.addProgress(computer, owner, wasKept);
    else if (computer.person !== owner) this.leave(computer, this.gamesBeside(computer, owner));
    computer.person = owner;
    owner.knowsCode = true;
    for (const seat of this.seatsOf(owner)) {
      seat.seenAt = this.clock();
      if (seat.owner === owner) Object.assign(seat, { holder: null, open: false });
    }
  }

  /** This is the only way in which two people become one. */
  addProgress(computer, owner, wasKept) {
    const { person } = computer;
    for (const seat of this.seatsOf(person)) {
      const other = this.seatIn(seat.class, owner) ?? seat;
      if (seat.owner !== person) {
        if (other === seat && seat.owner !== owner) seat.holder = owner;
      } else if (other === seat) seat.owner = owner;
      else this.mergeRows(seat, other, wasKept);
    }
    for (const game of this.games) if (game.person === person) game.person = owner;
    for (const [code, whose] of this.cards) if (whose === person) this.cards.set(code, owner);
    this.leave(computer);
    this.signOutEverywhere(person);
  }

  signOutEverywhere(person) {
    for (const computer of this.computers) if (computer.person === person) computer.person = newPerson();
  }

  cancelCode(person) {
    for (const [code, whose] of this.cards) if (whose === person) this.cards.set(code, null);
    Object.assign(person, newPerson());
    this.signOutEverywhere(person);
  }

  replaceCode(computer) {
    const { person } = computer;
    this.cancelCode(person);
    computer.person = Object.assign(person, { knowsCode: true });
  }

  /** A seat that is only held by name stays, with its work. */
  erase(computer) {
    const { person } = computer;
    person.knowsCode = false;
    this.leave(computer);
    this.cancelCode(person);
    this.games = this.games.filter((game) => (game.seat?.owner ?? game.person) !== person);
    this.seats = this.seats.filter(({ owner }) => owner !== person);
  }

  /** A win that leaves the class keeps its points: on the card or, if that is unused, with whoever holds the name. */
  takeOut(seat, games) {
    const person = (!seat.owner.knowsCode && seat.holder) || seat.owner;
    for (const game of games) Object.assign(game, { seat: undefined, person });
    this.games = this.games.filter((game) => game.won || !games.includes(game));
  }

  remove(seat) {
    this.takeOut(seat, this.workOf(seat));
    this.seats = this.seats.filter((each) => each !== seat);
  }

  /** The better result of each puzzle stays. Either of two equal results may, so `wasKept` says which did. */
  mergeRows(gone, kept, wasKept) {
    const cost = ({ won, moves }) => (won ? moves : Number.MAX_SAFE_INTEGER);
    for (const level of kept.class.levels) {
      const [theirs, ours] = [this.result(gone, level), this.result(kept, level)];
      if (!theirs || !ours) continue;
      const worse = (cost(theirs) === cost(ours) ? wasKept(theirs) : cost(theirs) < cost(ours)) ? kept : gone;
      this.takeOut(
        worse,
        this.workOf(worse).filter((game) => game.level === level),
      );
    }
    for (const game of this.workOf(gone)) game.seat = kept;
    this.remove(gone);
  }

  /** Whoever played as the row that goes carries on by name, unless someone has held the other row more lately. */
  mergeByTeacher(gone, kept, wasKept) {
    this.mergeRows(gone, kept, wasKept);
    if (!gone.open && (!kept.holder || gone.seenAt >= kept.seenAt))
      Object.assign(kept, { holder: gone.holder ?? gone.owner, open: false });
  }
}
