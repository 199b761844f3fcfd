import type { Cell, Size } from "../board/board.ts";

// A room is all the positions that can reach each other while the goal's piece stands still, and a door is a step of
// that piece. There are too many rooms to draw, so a map shows halls: large rooms, with their side rooms folded in.

/** A puzzle with more positions than this has no map. Every classic board has fewer. */
export const MOST_MAPPED = 1_000_000;

export interface Counts {
  /** All that can be reached, with mirror images apart and pieces alike unless the goal tells them apart. */
  positions: number;
  won: number;
  /** Null if there is no solution. */
  par: number | null;
  /** How many shortest solutions there are, in digits, since there can be very many. */
  solutions: string;
  /** How many positions lie on them. */
  onShortest: number;
  /** A position that is as far from the goal as any, as `writePlaces` writes it. */
  furthest?: { places: string; moves: number };
}

export interface RoomCounts {
  rooms: number;
  /** Pairs of rooms with a door between them. */
  doors: number;
  /** The rooms of LARGE_ROOM positions or more, and how many positions they hold. */
  largeRooms: number;
  inLargeRooms: number;
  roomsOnShortest: number;
}

export const LARGE_ROOM = 100;

/** Every room and door, for a program to draw. Room 0 is the start's. */
export interface RoomGraph {
  rooms: { positions: number; won: boolean; onShortest: boolean; hero: Cell }[];
  doors: [number, number][];
}

/** `x` and `y` are its middle. Two halls are never nearer than 1. */
export interface Hall extends Cell {
  positions: number;
  /** A position in its large room: the first on the shortest road, or else one of the nearest to the start. */
  places: string;
  /** Whether the only way on from it is to go back. */
  deadEnd: boolean;
  /** Whether every way from the start to the exit passes through it. */
  unavoidable: boolean;
}

/** All the doors between two halls. The end that is nearer the start comes first. */
export interface Passage {
  ends: [number, number];
  unavoidable: boolean;
}

/** Where some moves led. */
export interface Road {
  /** Entry 0 is the start's hall, and entry n the hall after move n. */
  halls: number[];
  /** The fewest moves to the exit from the same positions. It is empty if there is no solution. */
  toGo: number[];
  /** Every hall that was entered, in order, including those that a long move only passed through. */
  through: number[];
}

/** Hall 0 is the start's. The halls of the shortest road come first, in order. The exit, if there is one, is the last. */
export interface HallMap extends Size {
  halls: Hall[];
  passages: Passage[];
  exit?: number;
  shortest?: Road;
  /** Whether each hall also holds its own mirror image. */
  mirrored: boolean;
}

/** One way on from a hall. */
export interface Door {
  to: number;
  leads: "nearer" | "round" | "back" | "deadEnd";
  /** The moves that go through it, and the position that they lead to. */
  text: string;
  moves: number;
  places: string;
  toGo: number | null;
}

export interface HallVisit {
  hall: number;
  /** Where the doors' moves begin: the player's position if that is in this hall, and otherwise the hall's own. */
  places: string;
  toGo: number | null;
  doors: Door[];
}

export interface SurveyOptions {
  /** The most positions to list. */
  most: number;
  /** Each includes those before it. */
  detail: "counts" | "rooms" | "halls" | "doors";
  /** Move text from the start. */
  done?: string;
  /** The hall whose doors are wanted. By default it is the one that `done` leads to. */
  hall?: number;
}

/** What is known of all a puzzle's positions. Only a puzzle with one piece to deliver has more than `counts`. */
export interface Survey {
  counts: Counts & Partial<RoomCounts>;
  /** Only where the detail asked for is "rooms". */
  graph?: RoomGraph;
  map?: HallMap;
  played?: Road;
  /** A shortest road on from where those moves led. */
  onward?: Road;
  visit?: HallVisit;
}

/** How far a point is from the straight road between two others. */
export function distanceToRoad(point: Cell, a: Cell, b: Cell): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(a.x + along * dx - point.x, a.y + along * dy - point.y);
}
