import type { Catalogue } from "../en/index.ts";

export const share: Catalogue["share"] = {
  frozenLink: "当前局面的链接",
  title: "分享",
  positionOnly: "走棋记录太长，链接里放不下，所以只包含当前局面。",
  qrCodes: "二维码",
  qrOf: (what) => `二维码：${what}`,
  copy: "复制",
  copyOf: (what) => `复制：${what}`,
  copied: "已复制。",
  notCopied: "无法自动复制。链接已选中，请手动复制。",
  liveLink: "实时观战的链接",
};
