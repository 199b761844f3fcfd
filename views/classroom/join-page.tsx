import { PostForm } from "../shared/forms.tsx";
import { Layout } from "../shared/layout.tsx";
import { ProblemLine } from "../shared/status.tsx";
import type { Markup, Visit } from "../shared/visit.ts";
import { OlderNames } from "./name-badge.tsx";

interface JoinProps {
  visit: Visit;
  code: string;
  name: string;
  problem?: string;
}

export function JoinPage({ visit, code, name, problem }: JoinProps): Markup {
  const { players: words, classroom, site } = visit.t;
  return (
    <Layout kind="classroom" visit={visit} title={words.join} result={problem} back="/">
      <div class="sheet small">
        <h1 class="centred">{words.join}</h1>
        <ProblemLine visit={visit} problem={problem} />
        <OlderNames visit={visit} />
        <PostForm visit={visit} action="/join">
          <p class="field">
            <label for="code">{classroom.code}</label>
            <input
              id="code"
              name="code"
              value={code}
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </p>
          <p class="field">
            <label for="name">{words.yourName}</label>
            <input id="name" name="name" value={name} required autocomplete="off" />
          </p>
          <button type="submit" class="primary wide">
            {words.joinButton}
          </button>
        </PostForm>
        <p class="note">
          {words.teacherSees} <a href="/privacy">{site.privacy}</a>
        </p>
      </div>
    </Layout>
  );
}
