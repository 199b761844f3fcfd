import type { Catalogue } from "../en/index.ts";

export const laptop: Catalogue["laptop"] = {
  title: "开始页",
  startAgain: "要打开本页，请再双击一次启动文件，或使用它窗口里的链接。",
  keepOpen: "学生在玩的时候，请不要让电脑休眠，也不要关掉华容道的文字窗口。想回到本页，再双击一次启动文件就行。",

  yourClasses: "我的班级",
  noClasses: "从这里开始。建好以后会得到一个班级码，学生用它加入。",
  makeClass: "新建班级",
  open: (name) => `打开 ${name}`,
  recover: "打开。学生、学生卡和成绩都不变，只有你以前收藏的链接会失效。",

  pupilsAddress: "学生用的网址",
  devices: (devices) => (devices === 0 ? "还没有其他设备连上。" : `已有 ${devices} 台其他设备连上。`),
  tryIt: "请用学生的设备试一试。如果打不开：",
  sameNetwork: "让两台设备连同一个 Wi-Fi。访客 Wi-Fi 常常不让设备互相连接。",
  firewall:
    "防火墙问到“Deno”时，专用网络和公用网络都要允许。如果已经拒绝了，请在电脑的设置里搜索“防火墙”，在那里允许它。",
  otherAddresses: (addresses) => `试试 ${addresses.join(" 或 ")}`,
  hotspot: "关掉 VPN，或者让两台设备都连手机热点。",

  yourData: "备份",
  keptIn: "班级都保存在这个文件夹里，换用新版本也不会丢：",
  saveBackup: "保存备份",
  keepPrivate: "备份里有学生的名字，还能打开所有班级，请不要外传。",
  howToRestore: "怎样在这台或另一台电脑上还原备份",
  restoreSteps: (folder, parent) => [
    "关掉文字窗口，让华容道停下来。",
    `给文件夹 ${folder} 改个名字，比如加上“旧”。`,
    `打开备份，把里面的文件夹复制到 ${parent}。如果是另一台电脑，请放到它的开始页所写的位置。`,
    "双击启动文件。",
  ],

  noNetwork: "学生连不上这台电脑。请先连上教室的 Wi-Fi 或有线网络，再刷新本页。",
  onlyHere: "其他设备打不开本站，因为它的网址只在这台电脑上有效。要让别人加入，请用“npm run class”启动。",
  cardsIntro:
    "打印本页，沿虚线剪开。凭卡就能以该学生的身份继续，所以请只发给本人。卡片只在教室里、这台电脑开着时能用，在家不能用。如果网址变了，到新网址输入原来的个人码就行。",
  cardHowTo: (address) => `上课时扫码，或到 ${address} 输入个人码`,
  codeHelp: "有了个人码，上课时换一台电脑也能接着玩。",

  window: {
    running: "华容道已启动。学生在玩的时候请不要关掉这个窗口；关掉它，华容道就会停止。",
    alreadyRunning: "华容道已经在另一个窗口里启动了。",
    openThis: "如果开始页没有自动打开，请把这个链接复制到浏览器里：",
  },
};
