/** Calls back whenever the player comes back to this tab or window. */
export function whenLookedAt(callback: () => void): void {
  const call = ({ target, type }: Event) => {
    if (!document.hidden && (type !== "focus" || target === window)) callback();
  };
  for (const type of ["visibilitychange", "focus"]) addEventListener(type, call, { capture: true });
}
