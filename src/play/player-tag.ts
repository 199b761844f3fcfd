/** A cookie that scripts can read, by which an open tab notices that the browser is now someone else. */
export const PLAYER_TAG_COOKIE = "who";

/** Enough of a player's form token to tell them from the next, and too little to be used as one. */
export function playerTag(token: string): string {
  return token.slice(0, 8);
}
