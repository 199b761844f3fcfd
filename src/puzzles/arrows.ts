import { DIRECTIONS } from "../board/direction.ts";

const ARROWS = { U: /[↑⬆⇧▲]/g, D: /[↓⬇⇩▼]/g, L: /[←⬅⇦◀]/g, R: /[→➡⇨▶]/g };

/** Move text with a letter in the place of each arrow. */
export function arrowsAsLetters(text: string): string {
  const plain = text.normalize("NFKC").replace(/\p{Variation_Selector}/gu, "");
  return DIRECTIONS.reduce((written, direction) => written.replace(ARROWS[direction], direction), plain);
}
