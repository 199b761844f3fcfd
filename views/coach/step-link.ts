/** The attributes of a link to another point of the replay. The player's timer sends it the `step` event. */
export function stepLink(address: string): Record<string, string> {
  return { href: address, "hx-get": address, "hx-trigger": "click, step" };
}
