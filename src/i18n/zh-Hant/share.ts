import type { Catalogue } from "../en/index.ts";

export const share: Catalogue["share"] = {
  frozenLink: "目前局面的連結",
  title: "分享",
  positionOnly: "走棋紀錄太長，連結裡放不下，所以只包含目前局面。",
  qrCodes: "QR 碼",
  qrOf: (what) => `QR 碼：${what}`,
  copy: "複製",
  copyOf: (what) => `複製：${what}`,
  copied: "已複製。",
  notCopied: "無法自動複製。連結已選取，請手動複製。",
  liveLink: "即時觀戰的連結",
};
