import type { KlotskiLessonId } from "../../puzzles/registry/courses.ts";
import type { CourseWords } from "../course-words.ts";

export const klotskiLessons: CourseWords<KlotskiLessonId> = {
  lessons: {
    "how-pieces-move": {
      idea: "Pieces slide into empty cells. Drag a piece, or click it and then click where it should go.",
      aims: [
        "Slide Cao Cao, the big square, down to the exit.",
        "Move the general aside, then bring Cao Cao to the exit.",
        "Move both soldiers aside, then bring Cao Cao to the exit.",
        "A soldier can turn a corner: clear the way to the exit.",
      ],
    },
    "in-the-way": {
      idea: "Where must Cao Cao go next? Who is in the way? Where can they go? If they are blocked too, ask again.",
      aims: [
        "Take Cao Cao one step down, to the marked place.",
        "Take Cao Cao one step left, into the corner.",
        "Take Cao Cao one step down, to the marked place.",
        "On your own: take Cao Cao one step right.",
      ],
    },
    "gaps-together": {
      idea: "Cao Cao needs two gaps, side by side. Slide pieces into the far gap, and it comes nearer.",
      aims: [
        "Bring both gaps under Cao Cao, and take him to the exit.",
        "Bring both gaps beside Cao Cao, and take him one step right.",
        "Bring both gaps under Guan Yu. Then take Cao Cao one step down.",
        "On your own: bring Cao Cao to the exit.",
      ],
    },
    "soldier-pairs": {
      idea: "Two soldiers together take as much room as one general. Where one goes, the other follows.",
      aims: [
        "March two soldiers up into the top left corner. Put a general just below them.",
        "Put two soldiers side by side in the top right corner.",
        "Put a general in the top left corner, and two soldiers in a line below him.",
        "On your own: take Cao Cao one step down.",
      ],
    },
    "soldiers-ahead": {
      idea: "Cao Cao needs two empty cells in front of him. Two soldiers can step aside, one at a time.",
      aims: [
        "Move the two soldiers aside, and take Cao Cao one step down.",
        "Make room for the two bottom soldiers, and take Cao Cao one step down.",
        "Let soldiers open the road: take Cao Cao one step right, then one down.",
        "On your own: bring Cao Cao to the exit.",
      ],
    },
    "soldiers-behind": {
      idea: "Cao Cao leaves two gaps behind him. Fill them with soldiers, and the gaps come round again.",
      aims: [
        "Take Cao Cao one step down, let two soldiers follow, then go one step right.",
        "Take Cao Cao one step down, let two soldiers follow, then go one step left.",
        "Take Cao Cao one step left, let two soldiers follow, then go one step down.",
        "On your own: bring Cao Cao to the exit.",
      ],
    },
    "one-corner": {
      idea: "A few pieces can move about while the others stay still. Look near the gaps.",
      aims: [
        "Put a general in the top right corner, and a soldier just left of his head.",
        "Bring two generals and a soldier down to the marked places on the left.",
        "Bring a general and two soldiers to the marked places at the bottom right.",
      ],
    },
    ring: {
      idea: "Each piece slides into the room that the last one left. Keep going the same way round.",
      aims: [
        "Take Cao Cao one step left, turn the ring, then go one step down.",
        "Take Cao Cao one step down, turn the ring, then go one step right.",
        "Take Cao Cao one step down, turn the ring, then go one step left.",
        "On your own: bring Cao Cao to the marked place.",
      ],
    },
    "past-guan-yu": {
      idea: "Guan Yu lies across the road. Slide him aside, or take Cao Cao aside and let Guan Yu go up.",
      aims: [
        "Move Guan Yu to the right, and take Cao Cao one step down.",
        "Move Guan Yu aside, and take Cao Cao to the bottom left corner.",
        "Take Cao Cao left, move Guan Yu right, then take Cao Cao down to the corner.",
        "Take Cao Cao right and Guan Yu up. Then bring Cao Cao to the exit.",
        "On your own: bring Cao Cao to the marked place.",
      ],
    },
    "going-back": {
      idea: "Sometimes Cao Cao is the one in the way. Move him up or aside, and let the others pass.",
      aims: [
        "Move Cao Cao up, and bring a lying general to the bottom right corner.",
        "Move Cao Cao up, and bring a standing general to the bottom left corner.",
        "Take Cao Cao one step up, then one right, then down to the exit.",
        "Cao Cao steps right to let others pass. Then he comes back, and steps down.",
        "On your own: bring a standing general to the bottom right corner.",
      ],
    },
    "heng-dao-ending": {
      idea: "This famous puzzle has six stages. We learn them from the end backwards, so you always know how to finish.",
      aims: [
        "The last five moves: lift Guan Yu, and bring Cao Cao to the exit.",
        "Stage 6: line the generals up on top, and bring Cao Cao to the exit.",
        "Stage 5: turn a ring first, then take Cao Cao across to the left edge.",
        "Stages 5 and 6 together: bring Cao Cao to the exit.",
      ],
    },
    "heng-dao-middle": {
      idea: "You know these tricks: soldiers in pairs, soldiers behind, going back and turning a ring.",
      aims: [
        "Stage 4: take Cao Cao one step down, then one step right.",
        "Stage 3: two soldiers up to the top left, Cao Cao one step left and one down.",
        "Stages 3 and 4 together: bring Cao Cao down to the marked place.",
      ],
    },
    "heng-dao-opening": {
      idea: "Guan Yu must get out of Cao Cao’s way. Move the soldiers in pairs, and each pair leaves room for a general.",
      aims: [
        "Stage 2: Guan Yu to the bottom left corner, and Cao Cao to the top right.",
        "Stage 1: Guan Yu goes right, then to the left edge, then one step down.",
        "Stages 1 and 2: Guan Yu to the bottom left corner, and Cao Cao to the top right.",
      ],
    },
    "heng-dao-whole": {
      idea: "You know every stage. Now join them up, and take your time.",
      aims: [
        "Start at stage 4, and bring Cao Cao to the exit.",
        "Start at stage 2, and bring Cao Cao to the exit.",
        "Start at the very beginning, and bring Cao Cao to the exit!",
      ],
    },
    "new-boards": {
      idea: "Plan one step of Cao Cao at a time: down, or else sideways. Use the tricks you know. If you get stuck, undo and try another way.",
      aims: [
        "Bring Cao Cao to the exit. It can be done in 10 moves.",
        "On your own: bring Cao Cao to the exit. It can be done in 15 moves.",
        "On your own: bring Cao Cao to the exit. It can be done in 25 moves.",
        "On your own: bring Cao Cao to the exit. It can be done in 39 moves.",
      ],
    },
  },
  figures: {
    "next-step": "An example on another board. Where must Cao Cao, the red square, go next? In this picture, down.",
    "who-blocks": "Who is in the way? Two generals. Where can they go? Down.",
    "who-moves-first":
      "Who is in their way? Guan Yu. He can slide into the circles, which are gaps. So he goes first, then the generals, then Cao Cao.",
    "gaps-apart": "An example on another board. The general goes up into the far gap. Then the soldier goes left.",
    "gaps-met": "Now the gaps are side by side, and Cao Cao can step down.",
    "pair-marches": "An example on another board. The first soldier goes all the way, and his partner follows.",
    "pair-leaves-room": "The pair has left just enough room for a general.",
    "first-ahead": "An example on another board. The first soldier turns the corner, to leave room for his partner.",
    "second-ahead": "The second steps aside too. Now Cao Cao can step down.",
    "first-behind":
      "An example on another board. Cao Cao has just stepped down. One soldier goes all the way in behind him.",
    "second-behind": "The second follows. Keep sliding pieces into the gaps, until both gaps are at Cao Cao’s side.",
    "corner-before": "An example on another board. To move the soldiers right, first move the general into the gaps.",
    "corner-after": "The soldiers take the room that he left. Nobody else has moved.",
    "ring-turns":
      "An example on another board. Cao Cao goes left. One general goes up, the other goes right, and the soldier follows.",
    "ring-turned": "The gaps have gone round the ring. Now they are under Cao Cao. A ring can turn either way.",
    "guan-yu-aside":
      "An example on another board. Guan Yu slides two cells. After only one, half of him is still in the way.",
    "guan-yu-up": "Or Cao Cao keeps to one side, and Guan Yu goes up the other. The soldiers then go under Guan Yu.",
    "step-back": "Cao Cao is in the way himself. He steps up, away from the exit.",
    "pass-under": "Now others can pass under him.",
    "soldiers-under": "Cao Cao has stepped up, so two soldiers can go under him.",
    "room-on-the-right": "The other two come down beside them. Then the general goes right, and so does Cao Cao.",
    "step-aside":
      "Cao Cao waits on the right. The two soldiers go right, one general goes up, and the other goes left.",
    "come-back": "Both soldiers go down. Cao Cao comes back, and you can turn a ring.",
    "stage-1-start":
      "One soldier steps down, and another steps left. The general on the right goes down. Guan Yu goes right, and the general on his left follows.",
    "stage-1-left": "A pair of soldiers makes room for a general, who goes down. Now Guan Yu slides all the way left.",
    "stage-1-right": "Soldiers in pairs: two go up, and a general takes their place. Now clear the way under Guan Yu.",
    "stage-2-pairs":
      "Soldiers in pairs: one pair goes left, and two generals go up. The other pair goes right, and Guan Yu goes down.",
    "stage-2-way": "Clear the way: a soldier turns the corner, and three generals follow. Now Cao Cao can go right.",
    "stage-3-back":
      "First the top left general steps right, as he has here. Go back to go on: Cao Cao waits while two soldiers go up and two generals follow. Then he goes left.",
    "stage-3-pair":
      "One general has gone up, and one right. Soldiers in pairs: two go up, and Guan Yu slides right. Two generals go down, and a soldier crosses to the left edge.",
    "stage-4-behind":
      "Two soldiers behind: they fill the gaps above Cao Cao. The others follow, until the gaps are under him.",
    "stage-4-ring": "Turn a ring: Cao Cao goes down, and a soldier and two generals follow. Then he can go right.",
    "stage-5-ring": "Turn a ring on the left, until two soldiers are side by side at the bottom.",
    "stage-5-back":
      "Go back to go on: Cao Cao has waited for the ring, and now steps left. The others follow round above him, and he steps left again.",
    "stage-6-start":
      "Two soldiers go down. One general goes left, and the other goes up. Then the soldiers make room for Guan Yu to go up.",
    "stage-6-ahead": "Two soldiers ahead: once Guan Yu is up, they slide right, and Cao Cao steps down.",
    "stage-6-behind": "Two soldiers behind: they follow Cao Cao, and Guan Yu goes up into their place.",
  },
  techniques: {
    "clear-the-way": () => "Who is in the way? Find a place for them first.",
    "gaps-together": () => "Bring the two gaps side by side, so that a big piece can move.",
    "soldier-pair": () => "Move two soldiers as a pair. They take as much room as one general.",
    "soldiers-ahead": () => "Let two soldiers step aside, and Cao Cao takes their place.",
    "soldiers-behind": () => "When Cao Cao moves, fill the gaps behind him with two soldiers.",
    ring: () => "Turn a ring: each piece slides into the room that the last one left.",
    "past-lying-general": () => "A general lies across Cao Cao’s road. Move one of them aside, so that they can pass.",
    "going-back": () => "Cao Cao must step up or aside for now, so that the others can get past.",
  },
};

export const tour = {
  title: "Blade Across the Saddle, stage by stage",
  intro:
    "The shortest way has 81 moves, but you need not learn them by heart. It has six stages, and each uses tricks from the lessons.",
  link: "See all six stages",
  tricks: "Tricks in this stage:",
};
