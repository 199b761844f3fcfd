/** The page of settings. The words for speed-solving have a file of their own. */
export const settings = {
  title: "Settings",
  intro: "Each change is saved at once, in this browser.",
  byEar: "Keyboard and screen reader",
  needsScript: "These settings need JavaScript.",
  switches: {
    "swap-arrows": "Swap arrows and Shift + arrows",
    brief: "Brief speech",
    "spell-columns": "Spell columns (b4 as “bravo 4”)",
    "hide-clock": "Hide the clock",
    effects: "Sound effects",
  },
};
