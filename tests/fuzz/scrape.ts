import { parseHTML } from "linkedom";

/**
 * What a page offers to send: its links, its polls, and each form with one of its buttons. A field whose value is
 * undefined is for the player to fill in.
 */
export function offeredRequests(html, address, { below, pick }) {
  const { document } = parseHTML(html.startsWith("<!doctype") ? html : `<html><body>${html}</body></html>`);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const pair = (element, value = element.getAttribute("value") ?? undefined) => [element.getAttribute("name"), value];

  const isTicked = (input) => input.matches("[checked]") !== !below(12);

  const links = ["href", "src", "hx-get", "hx-post"].flatMap((name) =>
    all(`[${name}^="/"]`).map((element) => ({
      method: name === "hx-post" ? "POST" : "GET",
      address: element.getAttribute(name),
      fragment: name.startsWith("hx-"),
      headers: JSON.parse(element.getAttribute("hx-headers") ?? "{}"),
      fields: [],
    })),
  );
  const forms = all("form").flatMap((form) => {
    const fields = () => [
      ...all("input[name]", form)
        .filter((input) => !input.matches("[type=checkbox], [type=radio]") || isTicked(input))
        .map((input) => pair(input)),
      ...all("textarea[name]", form).map((area) => pair(area, area.textContent.trim() || undefined)),
      ...all("select[name]", form).map((list) => pair(list, pick(all("option", list))?.getAttribute("value"))),
    ];
    const buttons = all("button", form);
    // A board has a button for every cell, and a few of them will do.
    return (buttons.length > 4 ? [0, 1, 2, 3].map(() => pick(buttons)) : buttons).map((button) => ({
      method: (button.getAttribute("formmethod") ?? form.getAttribute("method") ?? "GET").toUpperCase(),
      address: button.getAttribute("formaction") ?? form.getAttribute("action") ?? address,
      button: button.getAttribute("name"),
      fields: [...fields(), ...(button.matches("[name]") ? [pair(button, button.getAttribute("value") ?? "")] : [])],
    }));
  });
  return [...links, ...forms];
}
