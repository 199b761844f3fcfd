/** What people call the two puzzles, as patterns for text in small letters with no spaces. */
export const SIZED_PUZZLE_NAME: string = "numberhuarongdao|numberpuzzle|numbers?|[数數]字(?:[华華]容道|拼[图圖])?";
export const LEVEL_PUZZLE_NAME: string = "klotski|huarongdao|[华華]容道";
