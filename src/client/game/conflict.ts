import { MOST_INPUTS } from "../../play/limits.ts";
import { required } from "../shared/dom.ts";
import { announce, sentence } from "../shared/status.ts";
import type { Base, TimedInput } from "./queue.ts";

const SERVER_FAULT = 500;

/** Says how many moves the server would not take, and offers to play them on a copy of the position that they were for. */
export function offerCopy(inputs: readonly TimedInput[], { copyAddress, fields }: Base, status: number): void {
  const lost = inputs.filter(({ moved }) => moved).length;
  // After a server error the reply already says to try again, which is enough when only one move was lost.
  if (lost === 0 || (lost === 1 && status >= SERVER_FAULT)) return;
  const words = sentence(lost === 1 ? "lostOne" : "lostMany", String(lost));
  const sent = [
    ["token", fields.token],
    ["rev", "0"],
    ["key", String(inputs[0].at)],
    ...inputs.slice(0, MOST_INPUTS).map(({ field, value }) => [field, value]),
  ];
  const form = required<HTMLFormElement>("#conflict");
  form.action = copyAddress;
  required("#conflict p").replaceChildren(
    words,
    ...sent.map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value })),
  );
  form.hidden = false;
  form.onreset = () => {
    form.hidden = true;
  };
  announce(`${required("#status").textContent} ${words}`);
}
