import type { RecordKind } from "../../play/solves.ts";
import type { Catalogue } from "../en/index.ts";

const RECORDS: Record<RecordKind, string> = {
  time: "最短用时",
  steps: "最少步数",
  5: "最佳 5 局平均",
  12: "最佳 12 局平均",
};

export const speed: Catalogue["speed"] = {
  title: "竞速",
  switches: {
    "space-deals": "没玩完也能按空格键换一局",
    hover: "鼠标指到就滑动，不用点",
    picture: "在数字方块上显示图画",
    sweep: "手指扫过就滑动",
    "row-colours": "按排给方块上色",
    "no-animation": "关闭动画",
  },
  asArrows: "同方向键",
  space: "空格键",
  spaceDoes: "过关后换一局",
  dealt: "新的一局。",
  notDealt: "没能换一局。请检查网络，再按一次空格键。",

  seconds: (seconds) => `${seconds} 秒`,
  pace: (time, rate) => `${time}，每秒 ${rate} 步。`,
  splits: (seconds) => `各排完成于第 ${seconds.join("、")} 秒。`,
  row: (row) => `第 ${row} 排`,
  newRecord: (kinds) => `新纪录：${kinds.map((kind) => RECORDS[kind]).join("、")}！`,

  solves: "我的成绩",
  solvesOf: (size) => `我的 ${size} 成绩`,
  summary: (size, solves) => `${size}：${solves} 局`,
  none: "这个尺寸还没有成绩。",
  latest: "最近",
  best: "最佳",
  single: "单局",
  averageOf: (length) => `${length} 局平均`,
  average: (length, time) => `${length} 局平均：${time}。`,
  noAverage: "无成绩",
  faults: { abandoned: "放弃", helped: "看过提示", retried: "不是第一次", untimed: "未计时" },
  columns: { number: "局", size: "尺寸", date: "日期", time: "用时", steps: "步数", rate: "每秒步数" },
  csvColumns: { seconds: "秒数", fault: "不计原因", board: "棋盘", link: "链接" },
  review: (number) => `复盘第 ${number} 局`,
  plot: (from, to) => `第 ${from} 至 ${to} 局，与表格相同。圆点是用时，叉号不计成绩，折线是 5 局平均。`,
  help: "平均成绩去掉最好和最差的各一局。放弃、看过提示、重来或未计时的一局算作最差。",
  all: "全部成绩",
  newer: "较新",
  older: "较早",
  csv: "下载全部成绩（CSV）",
};
