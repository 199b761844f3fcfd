import { encode } from "uqr";
import type { Markup } from "./visit.ts";

/** What the largest QR code holds. A link is ASCII. */
export const LONGEST_QR_LINK = 2953;

/** Black on white in every theme, with the quiet zone that scanners need. */
export function QrCode({ url, label }: { url: string; label: string }): Markup | null {
  if (url.length > LONGEST_QR_LINK) return null;
  const { data, size } = encode(url, { ecc: url.length > 200 ? "L" : "M", border: 4 });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map(
      (run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`,
    ),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={runs.join("")} fill="#000" />
    </svg>
  );
}
