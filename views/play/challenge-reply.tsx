import { challengeResult } from "../../src/play/challenge.ts";
import { LinkField } from "../shared/link-field.tsx";
import type { Markup } from "../shared/visit.ts";
import { resultLine } from "./challenge-words.ts";
import type { PlayProps } from "./play-props.ts";

/** After a challenge: the line for the player to send back. */
export function ChallengeReply(props: PlayProps): Markup {
  const { t } = props.visit;
  const { game, par, watching } = props.view;
  const result = watching ? undefined : challengeResult(game, par);
  return (
    <>
      {result && (
        <LinkField t={t} id="result-line" label={t.challenge.sendBack} url={resultLine(props, result)} message="" />
      )}
    </>
  );
}
