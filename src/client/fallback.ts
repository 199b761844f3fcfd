// A browser ignores <noscript> whenever script is switched on, even if it is too old to run ours or failed to fetch it.
// This applies those parts after all. It is built as a classic ES5 script, which any browser can run.

addEventListener("load", () => {
  if (document.documentElement.classList.contains("scripted")) return;
  Array.prototype.forEach.call(document.querySelectorAll("noscript"), (part: Element) => {
    // While script is on, the element holds its markup as text.
    part.outerHTML = part.textContent;
  });
});
