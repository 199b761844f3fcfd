import { type Visit, withQuery } from "../shared/visit.ts";

/** The map's address with a hall chosen, and nothing of a door's replay. */
function withHall(address: Visit["address"], hall: number): string {
  const [path, query = ""] = address.split("?");
  const kept = query.split("&").filter((pair) => !/^(door|at|waited)=/.test(pair));
  return withQuery(`${path}?${kept.join("&")}`, "hall", hall + 1);
}

/** The page opens at that hall's doors. */
export function hallAddress(address: Visit["address"], hall: number): string {
  return `${withHall(address, hall)}#hall`;
}

export function doorAddress(address: Visit["address"], hall: number, to: number): string {
  return withQuery(withHall(address, hall), "door", to + 1);
}
