import type { RecordKind } from "../../play/solves.ts";
import type { Catalogue } from "../en/index.ts";

const RECORDS: Record<RecordKind, string> = {
  time: "最短用時",
  steps: "最少步數",
  5: "最佳 5 局平均",
  12: "最佳 12 局平均",
};

export const speed: Catalogue["speed"] = {
  title: "競速",
  switches: {
    "space-deals": "沒玩完也能按空格鍵換一局",
    hover: "滑鼠指到就滑動，不用點",
    picture: "在數字方塊上顯示圖畫",
    sweep: "手指掃過就滑動",
    "row-colours": "按排給方塊上色",
    "no-animation": "關閉動畫",
  },
  asArrows: "同方向鍵",
  space: "空格鍵",
  spaceDoes: "過關後換一局",
  dealt: "新的一局。",
  notDealt: "沒能換一局。請檢查網路，再按一次空格鍵。",

  seconds: (seconds) => `${seconds} 秒`,
  pace: (time, rate) => `${time}，每秒 ${rate} 步。`,
  splits: (seconds) => `各排完成於第 ${seconds.join("、")} 秒。`,
  row: (row) => `第 ${row} 排`,
  newRecord: (kinds) => `新紀錄：${kinds.map((kind) => RECORDS[kind]).join("、")}！`,

  solves: "我的成績",
  solvesOf: (size) => `我的 ${size} 成績`,
  summary: (size, solves) => `${size}：${solves} 局`,
  none: "這個尺寸還沒有成績。",
  latest: "最近",
  best: "最佳",
  single: "單局",
  averageOf: (length) => `${length} 局平均`,
  average: (length, time) => `${length} 局平均：${time}。`,
  noAverage: "無成績",
  faults: { abandoned: "放棄", helped: "看過提示", retried: "不是第一次", untimed: "未計時" },
  columns: { number: "局", size: "尺寸", date: "日期", time: "用時", steps: "步數", rate: "每秒步數" },
  csvColumns: { seconds: "秒數", fault: "不計原因", board: "棋盤", link: "連結" },
  review: (number) => `覆盤第 ${number} 局`,
  plot: (from, to) => `第 ${from} 至 ${to} 局，與表格相同。圓點是用時，叉號不計成績，折線是 5 局平均。`,
  help: "平均成績去掉最好和最差的各一局。放棄、看過提示、重來或未計時的一局算作最差。",
  all: "全部成績",
  newer: "較新",
  older: "較早",
  csv: "下載全部成績（CSV）",
};
