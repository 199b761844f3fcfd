import { CATALOGUES, LANGUAGES } from "../../src/i18n/languages.ts";
import { type Markup, type Visit, withQuery } from "./visit.ts";

export function LanguageLinks({ visit: { address, language } }: { visit: Visit }): Markup {
  return (
    <>
      {LANGUAGES.map((other) => (
        <>
          <a
            href={withQuery(address, "lang", other)}
            lang={other}
            hreflang={other}
            aria-current={other === language ? "true" : undefined}
          >
            {CATALOGUES[other].site.languageName}
          </a>{" "}
        </>
      ))}
    </>
  );
}
