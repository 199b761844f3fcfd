import type { Visit } from "../shared/visit.ts";

/** The address in a personal code's QR code. What follows # is not sent to the server, so no host can record it. */
export function codeLink({ origin, traced }: Visit, code: string): string {
  return `${origin}/me${traced ? "#" : "?"}code=${code}`;
}
