import type { ProblemSentences } from "../sentences.ts";
import { name, WAYS } from "./board.ts";

const BROKEN = { C: "曹操（C）要佔二乘二共四格", H: "橫將（H）要佔左右相鄰的兩格", V: "豎將（V）要佔上下相鄰的兩格" };

const GRIDS = { start: "開局", goal: "目標" };

export const problems: ProblemSentences = {
  edge: ({ piece, direction }) => `${name(piece)}不能向${WAYS[direction]}：已經到邊了。`,
  wall: ({ piece, direction }) => `${name(piece)}不能向${WAYS[direction]}：被牆擋住了。`,
  blocked: ({ piece, direction, by }) => `${name(piece)}不能向${WAYS[direction]}：被${name(by)}擋住了。`,
  stuck: ({ piece }) => `${name(piece)}被擋住了，沒有空格可走。`,
  emptyCell: ({ cell }) => `${cell} 是空格，請選一枚棋子。`,
  wallCell: ({ cell }) => `${cell} 是牆。`,
  outOfReach: ({ piece, cell }) => `${name(piece)}走不到 ${cell}。`,
  noTile: ({ direction }) => `空格在邊上，沒有方塊能向${WAYS[direction]}滑。`,
  noSuchCell: ({ cell }) => `棋盤上沒有「${cell}」這一格。`,

  nothingToUndo: () => "沒有可以復原的操作。",
  nothingToRedo: () => "沒有可以重做的操作。",
  alreadyWon: () => "這一局已經過關了。選「再玩一次」可以另開一局。",
  movesAfterWin: ({ number }) => `第 ${number} 步還沒走完就已經過關，請刪去過關之後的走法。`,
  tooManySteps: ({ limit }) => `一局最多滑動 ${limit} 格，請復原或重新開始。`,

  noSolution: () => "這個棋局無解：無論怎麼走，曹操都到不了出口。",
  noWayToGoal: () => "這個棋局無解：無論怎麼走，都達不到目標。",
  noMap: () => "只有完整的華容道棋局才有地圖，數字棋盤和練習沒有。",
  noSuchHall: ({ text, last }) => `這張地圖上沒有「${text}」號大廳，編號只有 1 到 ${last}。`,
  noSuchDoor: ({ text }) => `這個大廳沒有通往「${text}」的門。`,
  noneFound: () => "沒有找到解法。這道題太大，算不到底，所以它仍然可能有解。",
  noHelp: () => "老師設定了過關之前不能看提示、解法、地圖和覆盤。",
  timeUp: () => "你這一輪的時間到了。",
  roundUnderWay: () => "要等這一輪結束才行。",
  badLength: ({ least, most }) => `新棋局的步數可以是 ${least} 到 ${most} 步。`,
  noHint: () => "現在沒有提示可以照著走，請先要一個提示。",
  solverBusy: () => "教練正忙，請稍後再試。",

  badMove: ({ text, example }) => `「${text}」不是有效的走法。走法的寫法如 ${example}。`,
  inMove: ({ number, text, cause }) => `第 ${number} 步（${text}）走不通，所以一步也沒有走。${cause}`,
  gapMoves: ({ text, cause }) =>
    `${cause}如果指的是空格的走向，這些走法都走得通；但這裡寫的是方塊的走向。請把 U 和 D、L 和 R 對調：${text}`,
  emptyCommand: () => "請先輸入走法或指令。輸入「說明」可以查看用法。",
  unknownCommand: ({ text, example }) => `「${text}」不是走法，也不是指令。可以試試 ${example} 或「說明」。`,
  noSuchPiece: ({ text }) => `棋盤上沒有叫「${text}」的棋子。`,
  noSuchRow: ({ row, rows }) => `沒有第 ${row} 排，棋盤只有第 1 至 ${rows} 排。`,
  noSuchColumn: ({ text, last }) => `沒有 ${text} 欄，棋盤只有 a 至 ${last} 欄。`,

  noBoard: () => "還沒有給出棋盤。",
  alreadySolved: () => "這個棋盤已經是過關的局面。",
  badBoard: ({ text }) => `「${text}」不是棋盤。棋盤的寫法如 VCCV/VCCV/VHHV/VSSV/S..S 或 1 2 3/4 5 6/7 0 8。`,
  rowCount: ({ rows }) => `華容道的棋盤有 5 排，這裡卻是 ${rows} 排。`,
  rowLength: ({ row, length, expected }) => `棋盤第 ${row} 排有 ${length} 格，應該是 ${expected} 格。`,
  badSymbol: ({ text, row }) => `第 ${row} 排的「${text}」不是棋子。棋子請用 C、H、V、S，空格請用小圓點。`,
  brokenPiece: ({ shape, cell }) => `${BROKEN[shape]}，${cell} 處的這一枚不完整。`,
  caoCaoCount: ({ count }) => (count ? `棋盤上只能有一個曹操，這裡卻有 ${count} 個。` : "棋盤上還沒有曹操，請放一個。"),
  tooFewGaps: ({ count }) => `棋盤至少要留兩個空格，這裡${count ? "只有一個" : "一個也沒有"}。`,
  badSize: ({ text }) => `沒有「${text}」這種尺寸。數字棋盤的長和寬都在 2 到 10 之間，如 4x4。`,
  badTile: ({ text, row, highest }) => `第 ${row} 排的「${text}」不對。這個棋盤只用 1 到 ${highest}，空格寫 0。`,
  repeatedTile: ({ tile, row, missing }) =>
    `${tile ? `數字 ${tile} ` : "空格"}在第 ${row} 排重複出現，卻少了${missing ? `數字 ${missing}` : "空格"}。`,
  oddShape: ({ text, row, cells }) =>
    `從第 ${row} 排起標著「${text}」的 ${cells} 格拼不成一枚棋子。棋子只能是 1×1、1×2、2×1 或 2×2，而且各用一個字母。別的形狀還要寫上目標：開局 to 目標。`,
  badCode: ({ text }) => `「${text}」像是通用編碼，但其中的棋子放不進棋盤。`,
  shortCode: ({ text }) => `「${text}」太短，不是棋盤。如果是通用編碼，請寫成 0x${text}。`,
  halfPiece: ({ text, row }) => `第 ${row} 行的「${text}」像是一枚棋子的一部分，旁邊卻沒有其餘部分。`,
  unplacedGap: ({ row }) => `棋盤第 ${row} 行格數不夠，也看不出空格在哪裡。請把每個空格寫成 0。`,
  otherSize: ({ stated, found }) => `寫明的尺寸是 ${stated}，棋盤卻是 ${found}。`,
  otherProgram: () =>
    "這像是其他程式的檔案。請只寫格子：五行、每行四格，如 VCCV/VCCV/VHHV/VSSV/S..S；或者幾行數字，如 1 2 3/4 5 6/7 0 8；或者開局加目標，如 AB./#C. to ..A/#.. 。",
  severalBoards: ({ boards }) => `這段文字可以讀成 ${boards.length} 種不同的棋盤，請選出你要的那一個。`,
  gapAnywhere: ({ row }) => `棋盤第 ${row} 排少一格，看不出空格在哪裡。請選出你要的棋盤。`,
  rowOrCaption: ({ text, cause }) =>
    `「${text}」可能是棋盤的一排，所以按一排來讀。${cause}如果它只是標題或備註，請選不含這一排的棋盤。`,
  notSquare: ({ count }) => `${count} 個數字排不成正方形棋盤，請分行書寫。`,
  tileCount: ({ count, expected }) => `這個尺寸的棋盤有 ${expected} 格，這裡卻列了 ${count} 個。`,
  trayTooLarge: ({ width, height, most }) => `這個棋盤有 ${width} 欄、${height} 排，但排和欄最多各 ${most}。`,
  tooManyPieces: ({ count, most }) => `棋子最多 ${most} 枚，這樣就有 ${count} 枚了。`,
  unevenRow: ({ grid, row, length, expected }) =>
    `${GRIDS[grid]}的第 ${row} 排有 ${length} 格，別的排卻有 ${expected} 格。每個空格請寫一個點。`,
  notAPiece: ({ grid, text, row }) =>
    `${GRIDS[grid]}第 ${row} 排的「${text}」不是棋子。每枚棋子用一個字母，空格用點，牆用 #。`,
  splitPiece: ({ text, cell }) => `${cell} 的「${text}」和別的「${text}」沒有連在一起。每枚棋子要用自己的字母。`,
  goalSize: ({ start, goal }) => `開局是 ${start}，目標卻是 ${goal}。兩者要一樣大。`,
  goalWalls: ({ cell }) => `開局和目標的牆要一樣，但它們在 ${cell} 不同。`,
  unknownInGoal: ({ text, cell }) => `目標的 ${cell} 有「${text}」，開局裡卻沒有這枚棋子。`,
  goalShape: ({ text, cell }) => `目標裡 ${cell} 的「${text}」和開局裡這枚棋子的形狀不同。棋子不能轉動。`,
  tooManyInGoal: ({ text, count }) => `和「${text}」形狀相同的棋子，開局裡只有 ${count} 枚，目標要的卻更多。`,
  noPieces: () => "棋盤上還沒有棋子。",
  noGoal: () => "這個棋盤還沒有目標。請在出題頁放一個，或寫在棋盤後面：開局 to 目標。",
  noGaps: () => "這個棋盤沒有空格，棋子都動不了。",
  badTray: ({ most }) => `棋盤的排和欄可以是 1 到 ${most}。`,
  noRoomFor: ({ piece, cell }) => `${cell} 放不下${name(piece)}。`,
  cutOff: ({ piece }) => `這麼大的棋盤放不下${name(piece)}或它的目標。請先移開或拿走它。`,
  cellTaken: ({ piece, cell }) => `${cell} 上有${name(piece)}。請先移開或拿走它。`,
  wantedByGoal: ({ piece, cell }) => `目標要把${name(piece)}放在 ${cell}。請先改目標。`,
  noRoom: ({ shape, cell }) => `${cell} 處放不下${{ C: "曹操", H: "橫將", V: "豎將", S: "小兵" }[shape]}。`,
  oddPermutation: ({ a, b, turned }) =>
    `這個棋盤無解：我們的目標是空格在最後。${
      turned
        ? `如果目標是空格在最前，它就有解。把它轉半圈並重新編號，同一道題就是 ${turned}。或者`
        : "不管怎麼滑，最後總有兩塊是顛倒的。"
    }任意對調兩塊（比如 ${a} 和 ${b}）就有解了。`,
};
