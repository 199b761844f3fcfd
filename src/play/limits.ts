export const MOST_GAMES = 5000;
/** A game that nobody has touched for this long is removed; a win's score stays. */
export const GAME_DAYS = 180;
/** In one request. */
export const MOST_INPUTS = 200;
