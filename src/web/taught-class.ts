import { classBySecret } from "../actions/classroom/find-class.ts";
import type { Class } from "../classroom/class.ts";
import type { Ctx } from "./context.ts";
import { orRefuse } from "./errors.ts";

/** The class whose secret is in the address, and the address of its teacher's page. */
export async function taughtClass(c: Ctx): Promise<{ taught: Class; secret: string; address: string }> {
  const secret = c.req.param("secret") ?? "";
  return { taught: orRefuse(await classBySecret(c.var.services, secret)), secret, address: `/teacher/${secret}` };
}
