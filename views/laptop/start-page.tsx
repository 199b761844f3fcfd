import type { Class } from "../../src/classroom/class.ts";
import { classTitle } from "../classroom/words.ts";
import { AddressWarning, ForOthers } from "../shared/for-others.tsx";
import { Confirm, PostForm } from "../shared/forms.tsx";
import { Layout, LivePage } from "../shared/layout.tsx";
import { Poll, Updates } from "../shared/polling.tsx";
import { QrCode } from "../shared/qr-code.tsx";
import { Status } from "../shared/status.tsx";
import { isLoopback, type Markup, type Visit } from "../shared/visit.ts";

export interface ListedClass {
  taught: Class;
  /** Set if this browser remembers the class. */
  secret?: string;
}

interface StartProps {
  visit: Visit;
  stamp: string;
  /** How many other devices have got through. */
  devices: number;
  /** This computer's addresses besides the one that is shown. */
  otherOrigins: string[];
  classes: ListedClass[];
  data: { folder: string; parent: string };
  linkKey: string;
}

/** What a teacher sees first, on a computer that serves the room. */
export function StartPage(props: StartProps): Markup {
  const { visit, devices } = props;
  const words = visit.t.laptop;
  const live = <Reach {...props} />;
  const news = isLoopback(visit.origin) ? words.noNetwork : words.devices(devices);
  const status = <Status visit={visit}>{visit.fragment ? news : ""}</Status>;
  return (
    <LivePage kind="liveClassroom" visit={visit} title={words.title} part={live} status={status}>
      <div class="sheet start">
        <h1>{words.title}</h1>
        <div class="columns">
          <div>
            <Classes {...props} />
            <p>{words.keepOpen}</p>
          </div>
          <div>
            {live}
            <Updates visit={visit} />
            <div class="unseen">{status}</div>
          </div>
        </div>
        <Backup {...props} />
      </div>
    </LivePage>
  );
}

function Classes({ visit, classes, linkKey }: StartProps): Markup {
  const words = visit.t.laptop;
  const first = classes.find(({ secret }) => secret);
  return (
    <>
      <h2>{words.yourClasses}</h2>
      {classes.length === 0 && <p>{words.noClasses}</p>}
      {classes.map((each) =>
        each.secret ? (
          <a class={each === first ? "button wide primary" : "button wide"} href={`/teacher/${each.secret}`}>
            {words.open(classTitle(visit, each.taught))}
          </a>
        ) : (
          <PostForm visit={visit} action="/start/recover" fields={{ key: linkKey }}>
            <Confirm label={words.open(classTitle(visit, each.taught))} name="recover" value={each.taught.code}>
              {words.recover}
            </Confirm>
          </PostForm>
        ),
      )}
      <a class={classes.length === 0 ? "button wide primary" : "button wide"} href="/classes/new">
        {words.makeClass}
      </a>
    </>
  );
}

/** The pupils' address, and whether anyone has reached it. */
function Reach({ visit, stamp, devices, otherOrigins }: StartProps): Markup {
  const { t, origin } = visit;
  const words = t.laptop;
  return (
    <div id="reach" data-live="" data-devices={devices}>
      <Poll address="/start" target="#reach" stamp={stamp} />
      <h2>{words.pupilsAddress}</h2>
      <AddressWarning visit={visit} />
      <ForOthers visit={visit}>
        <p class="address">{origin}/join</p>
        <QrCode url={`${origin}/join`} label={t.share.qrOf(words.pupilsAddress)} />
        <p>
          <b>{words.devices(devices)}</b>
        </p>
        {devices === 0 && (
          <>
            <p>{words.tryIt}</p>
            <ul>
              <li>{words.sameNetwork}</li>
              <li>{words.firewall}</li>
              {otherOrigins.length > 0 && <li>{words.otherAddresses(otherOrigins.map((each) => `${each}/join`))}</li>}
              <li>{words.hotspot}</li>
            </ul>
          </>
        )}
      </ForOthers>
    </div>
  );
}

function Backup({ visit, data }: StartProps): Markup {
  const words = visit.t.laptop;
  return (
    <>
      <h2>{words.yourData}</h2>
      <p>
        {words.keptIn} <code id="data-folder">{data.folder}</code>
      </p>
      <PostForm visit={visit} action="/start/backup">
        <p>
          <button type="submit" id="backup">
            {words.saveBackup}
          </button>{" "}
          {words.keepPrivate}
        </p>
      </PostForm>
      <details>
        <summary>{words.howToRestore}</summary>
        <ol>
          {words.restoreSteps(data.folder, data.parent).map((step) => (
            <li>{step}</li>
          ))}
        </ol>
      </details>
    </>
  );
}

/** For a browser on this computer that the start file did not open. */
export function StartAgainPage({ visit }: { visit: Visit }): Markup {
  const words = visit.t.laptop;
  return (
    <Layout kind="text" visit={visit} title={words.title}>
      <div class="sheet">
        <h1>{words.title}</h1>
        <p>{words.startAgain}</p>
      </div>
    </Layout>
  );
}
