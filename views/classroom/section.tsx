import type { Child } from "hono/jsx";
import type { Markup } from "../shared/visit.ts";

interface SectionProps {
  name: string;
  title: string;
  open?: boolean;
  children: Child;
}

/** A part of the teacher's page that is folded away during a lesson. */
export function Section({ name, title, open, children }: SectionProps): Markup {
  return (
    <details class="section" id={`section-${name}`} open={open}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
