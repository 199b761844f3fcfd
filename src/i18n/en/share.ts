/** Sending a game to a friend. */
export const share = {
  frozenLink: "Link to this moment",
  title: "Share",
  positionOnly: "The history is too long for a link, so this one holds the position alone.",
  qrCodes: "QR codes",
  qrOf: (what: string): string => `QR code: ${what}`,
  copy: "Copy",
  copyOf: (what: string): string => `Copy: ${what}`,
  copied: "Copied.",
  notCopied: "Could not copy. The link is selected: copy it yourself.",
  liveLink: "Link to watch live",
};
