export function stampOf(page) {
  return JSON.parse(page.find("#poll").getAttribute("hx-headers"))["Huarongdao-Seen"];
}

/** Polls as the script on this page, or on a page updated by this reply, would. */
export function poll(page) {
  const headers = { "hx-request": "true", "huarongdao-seen": stampOf(page) };
  return page.visitor.get(page.find("#poll").getAttribute("hx-get"), headers);
}

const MOST_KEPT = 100;

/** A store that lists the first calls made since `calls` was last emptied, with their results. */
export function watchStore(store) {
  const calls = [];
  const watch =
    (name, query) =>
    async (...args) => {
      const result = await query(...args);
      if (calls.length < MOST_KEPT) calls.push({ name, result });
      return result;
    };
  const mapValues = (object, change) =>
    Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(key, value)]));
  return {
    calls,
    store: mapValues(store, (_, section) => (typeof section === "function" ? section : mapValues(section, watch))),
  };
}
