import * as v from "valibot";
import type { Refusal } from "../actions/refusal.ts";
import { excerpt } from "../board/problem.ts";
import type { Ctx } from "./context.ts";
import { Refused } from "./errors.ts";

// Forms and queries are checked here, against a schema that each route gives.

/** "" when it is missing. */
export const text: v.GenericSchema<string | undefined, string> = v.optional(v.string(), "");

export const ticked: v.GenericSchema<string | undefined, boolean> = v.pipe(
  text,
  v.transform((value) => value !== ""),
);

/** Whether a field was sent at all, even empty. */
export const present: v.GenericSchema<string | null | undefined, boolean> = v.pipe(
  v.optional(v.nullable(v.string()), null),
  v.transform((value) => value !== null),
);

export const wholeNumber: v.GenericSchema<string, number> = v.pipe(v.string(), v.digits(), v.transform(Number));

type Fields = v.ObjectSchema<v.ObjectEntries, undefined>;

export function readForm<S extends Fields>(c: Ctx, schema: S): v.InferOutput<S> {
  return check(schema, fieldsOf(c.get("form"), schema));
}

/** `refusal` names what is wrong with the first bad value. */
export function readQuery<S extends Fields>(c: Ctx, schema: S, refusal?: (text: string) => Refusal): v.InferOutput<S> {
  return check(schema, fieldsOf(new URL(c.req.url).searchParams, schema), refusal);
}

export function check<S extends v.GenericSchema>(
  schema: S,
  input: unknown,
  refusal?: (text: string) => Refusal,
): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  throw new Refused(refusal?.(excerpt(String(result.issues[0].input))) ?? { code: "badForm" });
}

/** A field whose schema is an array takes every value sent, and any other takes the first. */
function fieldsOf(sent: URLSearchParams, { entries }: Fields): Record<string, string | string[] | undefined> {
  return Object.fromEntries(
    Object.entries(entries).map(([name, { type }]) => [
      name,
      type === "array" ? sent.getAll(name) : (sent.get(name) ?? undefined),
    ]),
  );
}
