/** Cao Cao’s flight from Red Cliffs, retold from the Romance of the Three Kingdoms. Each chapter has 32 levels. */
export const story = {
  chapter: (number: number): string => `Chapter ${number}`,
  chapters: [
    {
      title: "Fire at Red Cliffs",
      text: "Cao Cao has chained his great fleet together on the Yangtze. One night the wind turns, and burning boats sail straight into it. He leaps ashore. Help him get away!",
    },
    {
      title: "The Woods of Wulin",
      text: "Cao Cao gallops west with a hundred riders, and the sky is red behind him. In the dark woods of Wulin he stops and laughs. “If my enemies were clever, they would have hidden soldiers here!”",
    },
    {
      title: "Zhao Yun’s Ambush",
      text: "Drums roll on both sides, and Zhao Yun rides out of the trees. “I have been waiting for you!” Cao Cao almost falls off his horse. Find him a way through the smoke.",
    },
    {
      title: "Rain at Dawn",
      text: "At dawn the rain pours down. The men are soaked and hungry, and they light a fire to cook. Before the rice is ready, hooves sound behind them, and they hurry on.",
    },
    {
      title: "Gourd Valley",
      text: "In a valley shaped like a gourd, the tired army takes off its armour. Cao Cao laughs again. At once a voice like thunder answers him. Zhang Fei is blocking the way out!",
    },
    {
      title: "Smoke at the Fork",
      text: "The road splits in two. The wide road is quiet, and smoke rises over the narrow one. “That smoke is a trick to scare me,” says Cao Cao. He takes the narrow road, to Huarong.",
    },
    {
      title: "The Muddy Track",
      text: "The rain has turned the track to deep mud, and the horses cannot lift their feet. The soldiers cut reeds and branches to lay a path. They creep on, one step at a time.",
    },
    {
      title: "Huarong Pass",
      text: "Only three hundred riders are left when Cao Cao laughs a third time. A signal booms. There stands Guan Yu with his great blade, and there is no road round him.",
    },
    {
      title: "An Old Debt",
      text: "Cao Cao bows. “Once you were my guest, and I was kind to you. Do you remember?” Guan Yu looks at the weeping soldiers. He sighs, and slowly turns his horse aside.",
    },
    {
      title: "Refuge at Nanjun",
      text: "Torches come towards them in the dusk, and this time they are friends. Cao Ren leads them into Nanjun. Only twenty-seven riders are left, but they are warm and safe.",
    },
    {
      title: "Home to Xuchang",
      text: "Cao Cao leaves Cao Ren to guard the city, and rides north. The last stretch is the hardest of all. Bring him home to Xuchang, and the story of the Three Kingdoms can begin.",
    },
  ],
};
