const on = (owner, names) => names.split(" ").map((name) => `${owner}.${name}`);

/** What at least one of Chrome 93, Firefox 92 and Safari 15.4 lacks, by its path from `window`. */
export const AFTER_BASELINE = [
  ...on("Array.prototype", "findLast findLastIndex toReversed toSorted toSpliced with"),
  ...on("Set.prototype", "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"),
  ...on("String.prototype", "isWellFormed toWellFormed"),
  ...on("Promise", "withResolvers try"),
  ...on("AbortSignal", "timeout any"),
  ...on("AbortSignal.prototype", "throwIfAborted"),
  ...on("URL", "canParse parse"),
  ...on("Element.prototype", "checkVisibility moveBefore setHTMLUnsafe"),
  ...on("HTMLElement.prototype", "showPopover hidePopover togglePopover inert"),
  ...on("Document.prototype", "startViewTransition adoptedStyleSheets"),
  "Array.fromAsync",
  "Object.groupBy",
  "Map.groupBy",
  "RegExp.escape",
  "Response.json",
  "Intl.Segmenter",
  "Document.parseHTMLUnsafe",
  "HTMLFormElement.prototype.requestSubmit",
  "HTMLDialogElement.prototype.showModal",
  "Crypto.prototype.randomUUID",
  "structuredClone",
  "requestIdleCallback",
  "reportError",
  "cookieStore",
  "scheduler",
  "navigation",
];

/** What Chrome 91 or Safari 15.0 lacks as well, though both can parse the script. */
export const IN_BASELINE = [
  "Array.prototype.at",
  "String.prototype.at",
  "Object.hasOwn",
  "SubmitEvent.prototype.submitter",
];

/** Runs in the page. */
export function removeFeatures(paths) {
  for (const path of paths) {
    const names = path.split(".");
    const last = names.pop();
    delete names.reduce((owner, name) => owner[name], window)[last];
  }
}
