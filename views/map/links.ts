import { type Visit, withQuery } from "../shared/visit.ts";

/** The map's address with a hall chosen, and nothing of a door's replay. */
export function hallAddress(address: Visit["address"], hall: number): string {
  const [path, query = ""] = address.split("?");
  const kept = query.split("&").filter((pair) => !/^(door|at|waited)=/.test(pair));
  return withQuery(`${path}?${kept.join("&")}`, "hall", hall + 1);
}

export function doorAddress(address: Visit["address"], hall: number, to: number): string {
  return withQuery(hallAddress(address, hall), "door", to + 1);
}
