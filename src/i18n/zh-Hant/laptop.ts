import type { Catalogue } from "../en/index.ts";

export const laptop: Catalogue["laptop"] = {
  title: "開始頁",
  startAgain: "要打開本頁，請再按兩下啟動檔，或使用它視窗裡的連結。",
  keepOpen: "學生在玩的時候，請不要讓電腦休眠，也不要關掉華容道的文字視窗。想回到本頁，再按兩下啟動檔就行。",

  yourClasses: "我的班級",
  noClasses: "從這裡開始。建好以後會得到一個班級碼，學生用它加入。",
  makeClass: "建立班級",
  open: (name) => `打開 ${name}`,
  recover: "打開。學生、學生卡和成績都不變，只有你以前收藏的連結會失效。",

  pupilsAddress: "學生用的網址",
  devices: (devices) => (devices === 0 ? "還沒有其他裝置連上。" : `已有 ${devices} 台其他裝置連上。`),
  tryIt: "請用學生的裝置試一試。如果打不開：",
  sameNetwork: "讓兩台裝置連同一個 Wi-Fi。訪客 Wi-Fi 常常不讓裝置互相連線。",
  firewall:
    "防火牆問到「Deno」時，私人網路和公用網路都要允許。如果已經拒絕了，請在電腦的設定裡搜尋「防火牆」，在那裡允許它。",
  otherAddresses: (addresses) => `試試 ${addresses.join(" 或 ")}`,
  hotspot: "關掉 VPN，或者讓兩台裝置都連手機熱點。",

  yourData: "備份",
  keptIn: "班級都儲存在這個資料夾裡，換用新版本也還在：",
  saveBackup: "儲存備份",
  keepPrivate: "備份裡有學生的名字，還能打開所有班級，請不要外傳。",
  howToRestore: "怎樣在這台或另一台電腦上還原備份",
  restoreSteps: (folder, parent) => [
    "關掉文字視窗，讓華容道停下來。",
    `給資料夾 ${folder} 改個名字，比如加上「舊」。`,
    `打開備份，把裡面的資料夾複製到 ${parent}。如果是另一台電腦，請放到它的開始頁所寫的位置。`,
    "按兩下啟動檔。",
  ],

  noNetwork: "學生連不上這台電腦。請先連上教室的 Wi-Fi 或有線網路，再重新整理本頁。",
  onlyHere: "其他裝置打不開本站，因為它的網址只在這台電腦上有效。要讓別人加入，請用「npm run class」啟動。",
  cardsIntro:
    "列印本頁，沿虛線剪開。憑卡就能以該學生的身份繼續，所以請只發給本人。卡片只在教室裡、這台電腦開著時能用，在家不能用。如果網址變了，到新網址輸入原來的個人碼就行。",
  cardHowTo: (address) => `上課時掃碼，或到 ${address} 輸入個人碼`,
  codeHelp: "有了個人碼，上課時換一臺電腦也能接著玩。",

  window: {
    running: "華容道已啟動。學生在玩的時候請不要關掉這個視窗；關掉它，華容道就會停止。",
    alreadyRunning: "華容道已經在另一個視窗裡啟動了。",
    openThis: "如果開始頁沒有自動打開，請把這個連結複製到瀏覽器裡：",
  },
};
