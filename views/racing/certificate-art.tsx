import type { Markup } from "../shared/visit.ts";

// Browsers leave backgrounds off paper, so a certificate's art is SVG. Each drawing is sent once, and used by every sheet.

const CORNERS = ["", "matrix(-1 0 0 1 180 0)", "matrix(1 0 0 -1 0 240)", "matrix(-1 0 0 -1 180 240)"];
const PETALS = Array.from({ length: 20 }, (_, i) => i * 18);

export function CertificateDrawings(): Markup {
  return (
    <svg class="unseen" aria-hidden="true">
      <symbol id="certificate-frame" viewBox="0 0 180 240">
        <g fill="#dfe6df">
          <path d="M7 233v-27c7-3 9-17 15-17s7 12 12 13 6-6 10-5c6 2 9 20 26 27l22 9z" />
          <path d="M173 233v-36c-5-2-7-15-13-14s-7 17-12 19-6-4-10-2c-6 4-9 20-26 26l-20 7z" />
        </g>
        <path fill="#c2d0c4" d="M7 233v-13c9-1 12-9 19-8s13 13 34 16 44 2 62-1 23-15 32-15 11 6 19 7v14z" />
        <g fill="none" stroke="#a5281b">
          <rect x="2" y="2" width="176" height="236" stroke-width="2" />
          <rect x="7" y="7" width="166" height="226" stroke="#b98a2f" stroke-width="0.6" />
          {CORNERS.map((transform) => (
            <path
              transform={transform || undefined}
              stroke-width="0.9"
              d="M11 42V23h12v-12h19M11 11h8v8h-8zM27 11v8h8v-4h-4M11 27h8v8h-4v-4"
            />
          ))}
        </g>
      </symbol>
      <symbol id="certificate-medal" viewBox="-30 -30 60 72">
        <path fill="#a5281b" d="M-14 14l-8 24 8-3 5 7 8-24zM14 14l8 24-8-3-5 7-8-24z" />
        <g fill="currentColor">
          <circle r="25" />
          {PETALS.map((angle) => (
            <circle cy="-24" r="4.5" transform={`rotate(${angle})`} />
          ))}
        </g>
        <circle r="22" fill="#fffaf0" />
        <rect x="-13" y="-16" width="26" height="32" rx="1.5" fill="#4b2c17" />
        {/* The classic board at its end, with Cao Cao at the exit. */}
        <path fill="#cf9f5d" d="M-11.5-14.5h5v11h-5zm6 0h5v11h-5zm6 0h5v11h-5zm6 0h5v11h-5z" />
        <path fill="#7d9c78" d="M.5-2.5h11v5h-11z" />
        <path fill="#f0dfb8" d="M-11.5-2.5h5v5h-5zm6 0h5v5h-5zm12 6h5v5h-5zm0 6h5v5h-5z" />
        <path fill="#c63d28" d="M-5.5 3.5h11v11h-11z" />
      </symbol>
    </svg>
  );
}

export function CertificateArt({ part }: { part: "frame" | "medal" }): Markup {
  return (
    <svg class={part} aria-hidden="true">
      <use href={`#certificate-${part}`} />
    </svg>
  );
}
