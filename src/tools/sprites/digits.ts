/** The line that a pen follows for each digit, in a box 30 wide and 48 high. The server has no fonts to rely on. */
const STROKES = [
  "M15 5C8 5 6 14 6 24S8 43 15 43S24 34 24 24S22 5 15 5Z",
  "M8 11L15.5 5V43M9 43H22",
  "M6.5 13C6.5 8 10 5 14.5 5C20 5 23 9 23 14C23 24 11 31 6 43H24V39",
  "M6.5 10C8 6.5 11 5 14.5 5C19.5 5 22.5 8 22.5 13S19 22 13 22.5C20 22.5 24 26 24 32.5C24 39 20 43 14 43C10 43 7 41 5.5 37.5",
  "M20 43V5L4.5 32.5H26M15.5 43H24.5",
  "M22.5 5H8.5L7 23C9 20.5 12 19.5 15 19.5C21 19.5 24 24.5 24 31C24 38.5 20 43 14 43C10 43 7 41 5.5 37.5",
  "M22.5 8.5C21 6 19 5 16.5 5C9 5 6 14 6 26C6 37 9 43 15 43C21 43 24 38 24 31.5S21 20.5 15.5 20.5C11 20.5 7.5 23.5 6.2 29",
  "M6 10V5H24C18 17 13.5 29 12.5 43",
  "M15 22.5C10 21 7.5 18 7.5 13.5C7.5 8 10.5 5 15 5S22.5 8 22.5 13.5C22.5 18 20 21 15 22.5C9 24 6 27.5 6 33C6 39.5 9.5 43 15 43S24 39.5 24 33C24 27.5 21 24 15 22.5Z",
  "M7.5 39.5C9 42 11 43 13.5 43C21 43 24 34 24 22C24 11 21 5 15 5C9 5 6 10 6 16.5S9 27.5 14.5 27.5C19 27.5 22.5 24.5 23.8 19",
];

/** The ten digits, as SVG. Each line is drawn three times side by side, so that its upright parts are the thickest. */
export function digitShapes(colour: string): string[] {
  const pen = `fill="none" stroke="${colour}" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round"`;
  return STROKES.map((d) => [-1.6, 0, 1.6].map((x) => `<path d="${d}" transform="translate(${x})" ${pen}/>`).join(""));
}
