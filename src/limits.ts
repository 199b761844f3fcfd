// Limits on what the server takes and keeps. Rates are in routes/rates.ts, and a class's in classroom/class.ts.

/** Room for a command of 20,000 one-step moves. */
export const LARGEST_BODY = 262_144;
export const LONGEST_ADDRESS = 8192;
export const MOST_GAMES = 5000;
/** A game that nobody has touched for this long is removed; a win's score stays. */
export const GAME_DAYS = 180;
export const DAY_MS = 86_400_000;
