import { LRUCache } from "lru-cache";
import type { Day } from "../../learning/daily-calendar.ts";
import { DAY_MS } from "../../play/clock.ts";

/** Intl also takes offsets up to "+23:59", whose date may not have begun anywhere. */
const ZONE_NAME = /^[a-z][\w/+-]{0,63}$/i;

/** Making a format costs far more than using one. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
});

export function isTimeZone(name: string): boolean {
  try {
    return ZONE_NAME.test(name) && !!formats.memo(name);
  } catch {
    return false;
  }
}

/** How many minutes the zone's clocks are ahead of UTC at this moment. */
export function minutesAhead(zone: string, ms: number): number {
  const [, sign = "+", hours = "0", minutes = "0"] = /GMT([+-])(\d\d):(\d\d)/.exec(formats.memo(zone).format(ms)) ?? [];
  return Number(sign + hours) * 60 + Number(sign + minutes);
}

export function dayAt(zone: string, ms: number): Day {
  return Math.floor((ms + minutesAhead(zone, ms) * 60_000) / DAY_MS);
}

/** The midnight at which a day ends in this zone. */
export function endOf(zone: string, day: Day): number {
  const inUtc = (day + 1) * DAY_MS;
  // The clocks may change between the two midnights, so the offset is read again near the answer.
  const roughly = inUtc - minutesAhead(zone, inUtc) * 60_000;
  return inUtc - minutesAhead(zone, roughly) * 60_000;
}
