import type { Direction } from "../../board/direction.ts";
import type { Catalogue } from "../en/index.ts";

const BESIDE: Record<Direction, string> = { U: "上方", D: "下方", L: "左边", R: "右边" };

export const blocks: Catalogue["blocks"] = {
  wall: "墙",
  cells: (cells) => cells.join("、"),
  anyLike: (shape) => `任意一个${shape}`,
  exitAt: (side, cells) => `出口在 ${cells} 的${BESIDE[side]}。`,
  toExit: (letter) => `把红色的 ${letter} 移到出口。`,
  toPlace: (letter) => `把红色的 ${letter} 移到虚线框里。`,
  likePicture: "滑动棋子，摆成图中的样子。",
  onTheWay: "这只是通往目标途中的一站。",
  noPar: "未找到解法",
  someMoves: (shown, all) => `共有 ${all} 种走法，这里是最短的 ${shown} 种。`,

  world: "世界名题",
  courtyards: "庭院",
  courtyardsIntro: "新的棋盘、新的形状、新的目标。每一组只多一样新东西。",
  themes: ["换个出口", "有墙挡路", "长条棋子", "拐角棋子", "互换位置", "样样都有"],
  more: "别的棋盘和形状",
  by: (author, year) => `${author}，${year} 年`,
  alsoCalled: (name) => `它就是“${name}”。`,
  history: {
    pennant: ["刘易斯·哈迪", "它最早在美国出售，题材是争夺棒球锦旗。后来改名“爸爸的难题”，风行一时。"],
    "mas-puzzle": ["C. L. A. 戴蒙德", "妈妈和孩子是两个拐角块，相隔很远。让他们在上方团聚，拼成一个长方形。"],
    "lodging-house": ["亨利·杜德尼", "六个小房间里放着五件大家具。钢琴 P 和书柜 B 要互换房间。"],
    "moving-day": ["萨姆·劳埃德", "一家人搬进了转不开身的小房子。劳埃德和杜德尼是对手，两人的这道题却像双胞胎。"],
    "ane-rouge": ["民间流传", "最大的棋子在法国是红驴，在中国是曹操。这一年，弗莱明为一个相近的布局申请了专利。"],
    century: ["约翰·康威", "康威想在同样的棋盘上找出更难的题。它大约要走一百步，因此得名。"],
    "century-and-a-half": ["约翰·康威", "开局和“世纪”一样，最后却要把整个图案上下颠倒。步数又多了一半。"],
  },

  editor: {
    tool: "工具",
    tools: { piece: "棋子", wall: "墙", move: "移动", erase: "擦除", goal: "目标" },
    how: {
      piece: "依次点相邻的格子，或一笔画过去，就是一枚棋子。",
      wall: "点一个格子砌墙，再点一下拆掉。",
      move: "先点棋子，再点它的新位置。",
      erase: "点棋子或墙，把它拿走。",
      goal: "先点棋子，再点它要到达的位置。",
    },
    picked: {
      piece: (piece) => `${piece}：点旁边的格子可以加大，或点“下一枚棋子”。`,
      move: (piece) => `${piece}：请选择新位置。`,
      goal: (piece) => `${piece}：请选择它要到达的位置。`,
    },
    newPiece: "下一枚棋子",
    noGoal: "还没有目标。放好棋子后，请选“目标”工具。",
    tray: "棋盘",
    resize: "改变大小",
    resized: (width, height) => `棋盘现在宽 ${width} 格，高 ${height} 格。`,
    goal: "目标",
    drop: "去掉",
    loosen: "同形状的都行",
    tighten: "只能是这一枚",
    simple: "只用传统棋子",
    goalIs: (goal) => `目标：${goal}`,
    known: (name, par) => `不过这是“${name}”的开局，按它自己的目标要走 ${par}。`,
    useGoal: (name) => `改用“${name}”的目标`,
  },
};
