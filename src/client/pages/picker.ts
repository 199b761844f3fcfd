import { required } from "../shared/dom.ts";

// Writes each tick into the list at once, and numbers the pictures in the order in which puzzles were chosen.
// Without this script, the server adds the ticks to the list when the form is sent.

const list = required<HTMLTextAreaElement>("#puzzles");
const boxes = [...document.querySelectorAll<HTMLInputElement>("input[data-line]")];

const lines = (): string[] => (list.value.trim() ? list.value.trimEnd().split("\n") : []);

function writeTick({ checked, dataset: { line = "" } }: HTMLInputElement): void {
  const others = lines().filter((each) => each.trim() !== line);
  list.value = (checked ? [...others, line] : others).join("\n");
}

function showTicks(): void {
  const listed = lines().map((line) => line.trim());
  for (const box of boxes) {
    const place = listed.indexOf(box.dataset.line ?? "") + 1;
    box.checked = place > 0;
    box.parentElement?.setAttribute("data-place", place ? String(place) : "");
  }
}

for (const box of boxes) {
  // It may have been ticked before this script loaded.
  if (box.checked && !box.defaultChecked) writeTick(box);
  box.addEventListener("change", () => {
    writeTick(box);
    showTicks();
  });
}
showTicks();
list.addEventListener("input", showTicks);
addEventListener("pageshow", showTicks);
list.form?.addEventListener("formdata", ({ formData }) => {
  const ticked = formData.getAll("pick");
  formData.delete("listed");
  for (const value of ticked) formData.append("listed", value);
});
