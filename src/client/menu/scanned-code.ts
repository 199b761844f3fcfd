/** Posts a personal code that came after the # of the address, so that the server can ask whether to use it. */
export function postScannedCode(): void {
  const code = new URLSearchParams(location.hash.slice(1)).get("code");
  const field = document.querySelector<HTMLInputElement>("input[name=player-code]");
  if (!code || !field?.form) return;
  // The code must not stay in the history of a shared computer.
  history.replaceState(null, "", location.pathname);
  field.name = "scanned";
  field.value = code;
  field.form.submit();
}
