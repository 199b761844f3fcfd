/** This many of a player's games are kept whole. Beyond that, the oldest shrink to their results. */
export const MOST_GAMES = 5000;
/** Beyond this many results, the oldest that earned no star, lesson or streak are dropped. */
export const MOST_RESULTS = 100_000;
/** A game that nobody has touched for this long is removed; a win's score stays. */
export const GAME_DAYS = 180;
/** In one request. */
export const MOST_INPUTS = 200;
