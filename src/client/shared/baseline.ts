// The build puts this at the head of every page's script, ahead of htmx. Script is for browsers that have ES2022:
// Chrome 93, Firefox 92 and Safari 15.4. Some older ones can parse it, and would take over the forms and then fail, so
// it stops here for them. `Object.hasOwn` came no earlier in any browser than the other things that the script needs,
// such as `Array.at` and a submit event's `submitter`.
if (!Object.hasOwn) throw new Error("This browser is too old for the script, so the page uses plain forms.");

// This came only with Chrome 103, Firefox 100 and Safari 16.
AbortSignal.timeout ??= (ms) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
};
