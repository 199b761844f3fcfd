/** The script names the browser's time zone in this cookie, so that the day turns at the player's own midnight. */
export const ZONE_COOKIE = "zone";
