import { type Award, awardsOf } from "../../src/racing/awards.ts";
import type { RaceState } from "../../src/racing/heat.ts";
import { racePath } from "../../src/racing/race.ts";
import type { Standing } from "../../src/racing/standings.ts";
import { Layout } from "../shared/layout.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { CertificateArt, CertificateDrawings } from "./certificate-art.tsx";
import { raceTitle, teamName } from "./words.ts";

interface CertificatesProps {
  visit: Visit;
  state: RaceState;
  results: Standing[][];
  /** "winners", or a class's number in the race. Anything else means everyone. */
  only?: string;
  /** The site's, for the date. */
  timeZone: string;
}

/** It is addressed by the race's code, because a printer may put the address on each sheet. */
export function CertificatesPage(props: CertificatesProps): Markup {
  const { visit, state, results, only } = props;
  const { t } = visit;
  const { race, teams } = state;
  const words = t.race.certificates;
  const address = `${racePath(race)}/certificates`;
  const all = awardsOf(race.by, results);
  const groups = [
    { key: "", label: words.everyone, awards: all },
    { key: "winners", label: t.race.podium, awards: all.filter(({ place }) => place) },
    ...(teams.length > 1 ? teams : []).map((team) => ({
      key: String(team.number),
      label: teamName(t, team),
      awards: all.filter(({ racer }) => racer.team?.id === team.id),
    })),
  ];
  const shown = groups.find(({ key }) => key === only) ?? groups[0];
  const title = `${words.title} · ${raceTitle(t, race)}`;
  const date = new Intl.DateTimeFormat(visit.language, { dateStyle: "long", timeZone: props.timeZone }).format(
    race.rounds[results.length - 1]?.startsAt ?? state.now,
  );
  return (
    <Layout bare kind="certificates" visit={visit} title={title} back={racePath(race)}>
      <div class="sheet narrow about-certificates">
        <h1>{title}</h1>
        <p>{shown.awards.length > 0 ? words.howToPrint(shown.awards.length) : words.none}</p>
        <nav class="buttons" aria-label={words.whose}>
          {groups.map(({ key, label }) => (
            <a
              class="button"
              href={key ? `${address}?only=${key}` : address}
              aria-current={key === shown.key ? "page" : undefined}
            >
              <bdi>{label}</bdi>
            </a>
          ))}
        </nav>
      </div>
      <CertificateDrawings />
      {shown.awards.map((award) => (
        <Certificate {...props} award={award} date={date} />
      ))}
    </Layout>
  );
}

function Certificate({
  visit: { t },
  state,
  results,
  award,
  date,
}: CertificatesProps & { award: Award; date: string }): Markup {
  const words = t.race.certificates;
  const { racer, place, solved } = award;
  // In one class's race, every racer is of that class.
  const team = racer.team ? teamName(t, racer.team) : state.teams.at(0)?.title;
  return (
    <article class={place ? `certificate place${place}` : "certificate"} data-certificate={racer.name}>
      <CertificateArt part="frame" />
      <div class="wording">
        <p class="heading">{words.heading}</p>
        <p class="contest">
          <bdi>{state.race.title || words.untitled}</bdi>
        </p>
        <CertificateArt part="medal" />
        <p>{words.awardedTo}</p>
        <h2>
          <bdi>{racer.name}</bdi>
        </h2>
        {team && (
          <p>
            <bdi>{team}</bdi>
          </p>
        )}
        <p class="award">{place ? words.forPlace(t.race.place(place)) : words.forTakingPart}</p>
        {solved > 0 && <p>{words.solved(solved, results.length)}</p>}
        <p class="signature">
          <span>{date}</span> <span class="signed">{words.signed}</span>
        </p>
      </div>
    </article>
  );
}
