// Source code often holds a board as quoted rows with an operator between them: "ABBC" + "ABBC" + …

const STRING = /"[^"\n]*"|'[^'\n]*'/g;
/** An operator, perhaps with a mark that continues the line. Strings that end in "\n" need nothing between them. */
const JOIN = /\s*(?:\\\s*)?(?:[+&]|\.\.?)\s*(?:[\\_]\s*)?|(?<=\\n["'])[\s\\]*/;
/** This matches a lone string too, so that its closing quote is never taken to open another. */
const CHAIN = new RegExp(`(?:${STRING.source})(?:(?:${JOIN.source})(?:${STRING.source}))*`, "g");
const JOIN_CALL = /\.join\((["'])(?:\\n|\/)?\1\)|(["'])(?:\\n|\/)?\2\.join(?=\()/g;

/** Rewrites joined strings as rows in brackets, which keep the gaps that are written as spaces at a row's ends. */
export function joinStrings(text: string): string {
  return text.replace(JOIN_CALL, "").replace(CHAIN, (chain) => {
    const strings = chain.match(STRING) ?? [];
    const rows = strings.flatMap((each) => each.slice(1, -1).split(/\\n|\//)).filter(Boolean);
    return strings.length > 1 ? rows.map((row) => `[${row}]`).join(",") : chain;
  });
}
