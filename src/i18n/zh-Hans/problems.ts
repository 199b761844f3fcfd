import type { ProblemSentences } from "../sentences.ts";
import { name, WAYS } from "./board.ts";

const BROKEN = { C: "曹操（C）要占两行两列共四格", H: "横将（H）要占左右相邻的两格", V: "竖将（V）要占上下相邻的两格" };

const GRIDS = { start: "开局", goal: "目标" };

export const problems: ProblemSentences = {
  edge: ({ piece, direction }) => `${name(piece)}不能向${WAYS[direction]}：已经到边了。`,
  wall: ({ piece, direction }) => `${name(piece)}不能向${WAYS[direction]}：被墙挡住了。`,
  blocked: ({ piece, direction, by }) => `${name(piece)}不能向${WAYS[direction]}：被${name(by)}挡住了。`,
  stuck: ({ piece }) => `${name(piece)}被挡住了，没有空格可走。`,
  emptyCell: ({ cell }) => `${cell} 是空格，请选一枚棋子。`,
  wallCell: ({ cell }) => `${cell} 是墙。`,
  outOfReach: ({ piece, cell }) => `${name(piece)}走不到 ${cell}。`,
  noTile: ({ direction }) => `空格在边上，没有方块能向${WAYS[direction]}滑。`,
  noSuchCell: ({ cell }) => `棋盘上没有“${cell}”这一格。`,

  nothingToUndo: () => "没有可以撤销的操作。",
  nothingToRedo: () => "没有可以重做的操作。",
  alreadyWon: () => "这一局已经过关了。选“再玩一次”可以另开一局。",
  movesAfterWin: ({ number }) => `第 ${number} 步还没走完就已经过关，请删去过关之后的走法。`,
  tooManySteps: ({ limit }) => `一局最多滑动 ${limit} 格，请撤销或重新开始。`,

  noSolution: () => "这个棋局无解：无论怎么走，曹操都到不了出口。",
  noWayToGoal: () => "这个棋局无解：无论怎么走，都达不到目标。",
  noMap: () => "只有完整的华容道棋局才有地图，数字棋盘和练习没有。",
  noSuchHall: ({ text, last }) => `这张地图上没有“${text}”号大厅，编号只有 1 到 ${last}。`,
  noSuchDoor: ({ text }) => `这个大厅没有通往“${text}”的门。`,
  noneFound: () => "没有找到解法。这道题太大，算不到底，所以它仍然可能有解。",
  noHelp: () => "老师设置了过关之前不能看提示、解法、地图和复盘。",
  timeUp: () => "你这一轮的时间到了。",
  roundUnderWay: () => "要等这一轮结束才行。",
  badLength: ({ least, most }) => `新棋局的步数可以是 ${least} 到 ${most} 步。`,
  noHint: () => "现在没有提示可以照着走，请先要一个提示。",
  solverBusy: () => "教练正忙，请稍后再试。",

  badMove: ({ text, example }) => `“${text}”不是有效的走法。走法的写法如 ${example}。`,
  inMove: ({ number, text, cause }) => `第 ${number} 步（${text}）走不通，所以一步也没有走。${cause}`,
  gapMoves: ({ text, cause }) =>
    `${cause}如果指的是空格的走向，这些走法都走得通；但这里写的是方块的走向。请把 U 和 D、L 和 R 对调：${text}`,
  emptyCommand: () => "请先输入走法或指令。输入“帮助”可以查看用法。",
  unknownCommand: ({ text, example }) => `“${text}”不是走法，也不是指令。可以试试 ${example} 或“帮助”。`,
  noSuchPiece: ({ text }) => `棋盘上没有叫“${text}”的棋子。`,
  noSuchRow: ({ row, rows }) => `没有第 ${row} 行，棋盘只有第 1 至 ${rows} 行。`,
  noSuchColumn: ({ text, last }) => `没有 ${text} 列，棋盘只有 a 至 ${last} 列。`,

  noBoard: () => "还没有给出棋盘。",
  alreadySolved: () => "这个棋盘已经是过关的局面。",
  badBoard: ({ text }) => `“${text}”不是棋盘。棋盘的写法如 VCCV/VCCV/VHHV/VSSV/S..S 或 1 2 3/4 5 6/7 0 8。`,
  rowCount: ({ rows }) => `华容道的棋盘有 5 行，这里却是 ${rows} 行。`,
  rowLength: ({ row, length, expected }) => `棋盘第 ${row} 行有 ${length} 格，应该是 ${expected} 格。`,
  badSymbol: ({ text, row }) => `第 ${row} 行的“${text}”不是棋子。棋子请用 C、H、V、S，空格请用小圆点。`,
  brokenPiece: ({ shape, cell }) => `${BROKEN[shape]}，${cell} 处的这一枚不完整。`,
  caoCaoCount: ({ count }) => (count ? `棋盘上只能有一个曹操，这里却有 ${count} 个。` : "棋盘上还没有曹操，请放一个。"),
  tooFewGaps: ({ count }) => `棋盘至少要留两个空格，这里${count ? "只有一个" : "一个也没有"}。`,
  badSize: ({ text }) => `没有“${text}”这种尺寸。数字棋盘的行数和列数都在 2 到 10 之间，如 4x4。`,
  badTile: ({ text, row, highest }) => `第 ${row} 行的“${text}”不对。这个棋盘只用 1 到 ${highest}，空格写 0。`,
  repeatedTile: ({ tile, row, missing }) =>
    `${tile ? `数字 ${tile} ` : "空格"}在第 ${row} 行重复出现，却少了${missing ? `数字 ${missing}` : "空格"}。`,
  oddShape: ({ text, row, cells }) =>
    `从第 ${row} 行起标着“${text}”的 ${cells} 格拼不成一枚棋子。棋子只能是 1×1、1×2、2×1 或 2×2，而且各用一个字母。别的形状还要写上目标：开局 to 目标。`,
  badCode: ({ text }) => `“${text}”像是通用编码，但其中的棋子放不进棋盘。`,
  shortCode: ({ text }) => `“${text}”太短，不是棋盘。如果是通用编码，请写成 0x${text}。`,
  halfPiece: ({ text, row }) => `第 ${row} 行的“${text}”像是一枚棋子的一部分，旁边却没有其余部分。`,
  unplacedGap: ({ row }) => `棋盘第 ${row} 行格数不够，也看不出空格在哪里。请把每个空格写成 0。`,
  otherSize: ({ stated, found }) => `写明的尺寸是 ${stated}，棋盘却是 ${found}。`,
  otherProgram: () =>
    "这像是其他程序的文件。请只写格子：五行、每行四格，如 VCCV/VCCV/VHHV/VSSV/S..S；或者几行数字，如 1 2 3/4 5 6/7 0 8；或者开局加目标，如 AB./#C. to ..A/#.. 。",
  severalBoards: ({ boards }) => `这段文字可以读成 ${boards.length} 种不同的棋盘，请选出你要的那一个。`,
  gapAnywhere: ({ row }) => `棋盘第 ${row} 行少一格，看不出空格在哪里。请选出你要的棋盘。`,
  rowOrCaption: ({ text, cause }) =>
    `“${text}”可能是棋盘的一行，所以按一行来读。${cause}如果它只是标题或备注，请选不含这一行的棋盘。`,
  notSquare: ({ count }) => `${count} 个数字排不成正方形棋盘，请分行书写。`,
  tileCount: ({ count, expected }) => `这个尺寸的棋盘有 ${expected} 格，这里却列了 ${count} 个。`,
  trayTooLarge: ({ width, height, most }) => `这个棋盘有 ${width} 列、${height} 行，但行和列最多各 ${most}。`,
  tooManyPieces: ({ count, most }) => `棋子最多 ${most} 枚，这样就有 ${count} 枚了。`,
  unevenRow: ({ grid, row, length, expected }) =>
    `${GRIDS[grid]}的第 ${row} 行有 ${length} 格，别的行却有 ${expected} 格。每个空格请写一个点。`,
  notAPiece: ({ grid, text, row }) =>
    `${GRIDS[grid]}第 ${row} 行的“${text}”不是棋子。每枚棋子用一个字母，空格用点，墙用 #。`,
  splitPiece: ({ text, cell }) => `${cell} 的“${text}”和别的“${text}”没有连在一起。每枚棋子要用自己的字母。`,
  goalSize: ({ start, goal }) => `开局是 ${start}，目标却是 ${goal}。两者要一样大。`,
  goalWalls: ({ cell }) => `开局和目标的墙要一样，但它们在 ${cell} 不同。`,
  unknownInGoal: ({ text, cell }) => `目标的 ${cell} 有“${text}”，开局里却没有这枚棋子。`,
  goalShape: ({ text, cell }) => `目标里 ${cell} 的“${text}”和开局里这枚棋子的形状不同。棋子不能转动。`,
  tooManyInGoal: ({ text, count }) => `和“${text}”形状相同的棋子，开局里只有 ${count} 枚，目标要的却更多。`,
  noPieces: () => "棋盘上还没有棋子。",
  noGoal: () => "这个棋盘还没有目标。请在出题页放一个，或写在棋盘后面：开局 to 目标。",
  noGaps: () => "这个棋盘没有空格，棋子都动不了。",
  badTray: ({ most }) => `棋盘的行和列可以是 1 到 ${most}。`,
  noRoomFor: ({ piece, cell }) => `${cell} 放不下${name(piece)}。`,
  cutOff: ({ piece }) => `这么大的棋盘放不下${name(piece)}或它的目标。请先移开或拿走它。`,
  cellTaken: ({ piece, cell }) => `${cell} 上有${name(piece)}。请先移开或拿走它。`,
  wantedByGoal: ({ piece, cell }) => `目标要把${name(piece)}放在 ${cell}。请先改目标。`,
  noRoom: ({ shape, cell }) => `${cell} 处放不下${{ C: "曹操", H: "横将", V: "竖将", S: "小兵" }[shape]}。`,
  oddPermutation: ({ a, b, turned }) =>
    `这个棋盘无解：我们的目标是空格在最后。${
      turned
        ? `如果目标是空格在最前，它就有解。把它转半圈并重新编号，同一道题就是 ${turned}。或者`
        : "不管怎么滑，最后总有两块是颠倒的。"
    }任意对调两块（比如 ${a} 和 ${b}）就有解了。`,
};
