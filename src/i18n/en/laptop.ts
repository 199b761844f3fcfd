/** For a teacher's own computer: its start page, its window, and the warnings of an address that pupils cannot use. */
export const laptop = {
  title: "Start page",
  startAgain: "To open this page, double-click the start file again, or use the link in its window.",
  keepOpen:
    "While pupils play, keep this computer awake and Huarongdao’s text window open. To come back to this page, double-click the start file again.",

  yourClasses: "Your classes",
  noClasses: "Begin here. You will get a code for your pupils to join with.",
  makeClass: "Make a class",
  open: (name: string): string => `Open ${name}`,
  recover: "Open it. Pupils, cards and results stay; only your old bookmark stops working.",

  pupilsAddress: "The pupils’ address",
  devices: (devices: number): string =>
    devices === 0
      ? "No other device has got through yet."
      : `${devices} other ${devices === 1 ? "device has" : "devices have"} got through.`,
  tryIt: "Try it on a pupil’s device. If it does not open:",
  sameNetwork: "Put both on the same Wi-Fi. Guest Wi-Fi often keeps devices apart.",
  firewall:
    "If the firewall asks about “Deno”, allow it on private and public networks. If you said no, search this computer’s settings for “firewall”, and allow it there.",
  otherAddresses: (addresses: string[]): string => `Try ${addresses.join(" or ")}`,
  hotspot: "Turn off any VPN, or put both on a phone’s hotspot.",

  yourData: "Backups",
  keptIn: "Your classes are kept in this folder, where a newer version will find them:",
  saveBackup: "Save a backup",
  keepPrivate: "It holds pupils’ names and opens every class, so keep it private.",
  howToRestore: "How to restore a backup, here or on another computer",
  restoreSteps: (folder: string, parent: string): string[] => [
    "Close the text window, to stop Huarongdao.",
    `Rename the folder ${folder}, for example by adding “old”.`,
    `Open the backup, and copy the folder inside it into ${parent}. On another computer, use the place that its start page names.`,
    "Double-click the start file.",
  ],

  noNetwork: "Pupils cannot reach this computer. Connect it to the room’s Wi-Fi or network, then reload this page.",
  onlyHere:
    "Other devices cannot reach this site, because its address works only on this computer. To let them in, start it with “npm run class”.",
  cardsIntro:
    "Print this page and cut along the lines. A card signs its pupil in, so give each only their own. Cards work in this room while this computer is on, and not at home. If its address changes, pupils type the same code at the new one.",
  cardHowTo: (address: string): string => `In class, scan this, or type the code at ${address}`,
  codeHelp: "With a code, you can carry on at another computer in class.",

  window: {
    running: "Huarongdao is running. Keep this window open while pupils play, and close it to stop.",
    alreadyRunning: "Huarongdao is already running in another window.",
    openThis: "If the start page does not open by itself, copy this link into your browser:",
  },
};
