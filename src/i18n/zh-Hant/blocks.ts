import type { Direction } from "../../board/direction.ts";
import type { Catalogue } from "../en/index.ts";

const BESIDE: Record<Direction, string> = { U: "上方", D: "下方", L: "左邊", R: "右邊" };

export const blocks: Catalogue["blocks"] = {
  wall: "牆",
  cells: (cells) => cells.join("、"),
  anyLike: (shape) => `任意一個${shape}`,
  exitAt: (side, cells) => `出口在 ${cells} 的${BESIDE[side]}。`,
  toExit: (letter) => `把紅色的 ${letter} 移到出口。`,
  toPlace: (letter) => `把紅色的 ${letter} 移到虛線框裡。`,
  likePicture: "滑動棋子，擺成圖中的樣子。",
  onTheWay: "這只是通往目標途中的一站。",
  noPar: "未找到解法",
  someMoves: (shown, all) => `共有 ${all} 種走法，這裡是最短的 ${shown} 種。`,

  world: "世界名題",
  courtyards: "庭院",
  courtyardsIntro: "新的棋盤、新的形狀、新的目標。每一組只多一樣新東西。",
  themes: ["換個出口", "有牆擋路", "長條棋子", "拐角棋子", "互換位置", "樣樣都有"],
  more: "別的棋盤和形狀",
  by: (author, year) => `${author}，${year} 年`,
  alsoCalled: (name) => `它就是「${name}」。`,
  history: {
    pennant: ["劉易斯·哈迪", "它最早在美國出售，題材是爭奪棒球錦旗。後來改名「爸爸的難題」，風行一時。"],
    "mas-puzzle": ["C. L. A. 戴蒙德", "媽媽和孩子是兩個拐角塊，相隔很遠。讓他們在上方團聚，拼成一個長方形。"],
    "lodging-house": ["亨利·杜德尼", "六個小房間裡放著五件大傢俱。鋼琴 P 和書櫃 B 要互換房間。"],
    "moving-day": ["薩姆·勞埃德", "一家人搬進了轉不開身的小房子。勞埃德和杜德尼是對手，兩人的這道題卻像雙胞胎。"],
    "ane-rouge": ["民間流傳", "最大的棋子在法國是紅驢，在中國是曹操。這一年，弗萊明為一個相近的佈局申請了專利。"],
    century: ["約翰·康威", "康威想在同樣的棋盤上找出更難的題。它大約要走一百步，因此得名。"],
    "century-and-a-half": ["約翰·康威", "開局和「世紀」一樣，最後卻要把整個圖案上下顛倒。步數又多了一半。"],
  },

  editor: {
    tool: "工具",
    tools: { piece: "棋子", wall: "牆", move: "移動", erase: "擦除", goal: "目標" },
    how: {
      piece: "依次點相鄰的格子，或一筆畫過去，就是一枚棋子。",
      wall: "點一個格子砌牆，再點一下拆掉。",
      move: "先點棋子，再點它的新位置。",
      erase: "點棋子或牆，把它拿走。",
      goal: "先點棋子，再點它要到達的位置。",
    },
    picked: {
      piece: (piece) => `${piece}：點旁邊的格子可以加大，或點「下一枚棋子」。`,
      move: (piece) => `${piece}：請選擇新位置。`,
      goal: (piece) => `${piece}：請選擇它要到達的位置。`,
    },
    newPiece: "下一枚棋子",
    noGoal: "還沒有目標。放好棋子後，請選「目標」工具。",
    tray: "棋盤",
    resize: "改變大小",
    resized: (width, height) => `棋盤現在寬 ${width} 格，高 ${height} 格。`,
    goal: "目標",
    drop: "去掉",
    loosen: "同形狀的都行",
    tighten: "只能是這一枚",
    simple: "只用傳統棋子",
    goalIs: (goal) => `目標：${goal}`,
    known: (name, par) => `不過這是「${name}」的開局，按它自己的目標要走 ${par}。`,
    useGoal: (name) => `改用「${name}」的目標`,
  },
};
