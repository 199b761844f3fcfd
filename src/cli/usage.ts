/** A command line that makes no sense. */
export class UsageError extends Error {}

export const USAGE = `Usage:
  huarongdao [serve] [--port N] [--host H]
      Serves the site. --host 0.0.0.0 lets other computers in.

  huarongdao class [--home]
      Serves the room's network, and opens a start page for the teacher at this computer.
        --home       keep data in "Huarongdao data" in the home folder, as the zips do (default: ./data)

  huarongdao solve [BOARD] [--metric moves|steps] [--goal gap-last|gap-first] [--budget-ms N] [--json]
      Solves one board, or each on standard input: one a line, or grids with an empty line between.
        --metric     what to make fewest, on a puzzle scored in moves (default: moves)
        --goal       where the gap ends on a number board (default: gap-last)
        --budget-ms  how long to search each number board or large block puzzle before giving the best so far
        --json       one object a board: board, solvable, optimal, moves, steps, solution, ms
      Exits with 2 if any board could not be read.

  huarongdao map BOARD [--json | --dot]
      Counts a block puzzle's positions, shortest solutions, rooms and doors.
        --json       the same, as one object
        --dot        the rooms and doors, for Graphviz

  huarongdao backup FILE
      Copies the SQLite database, even while the server runs.

  huarongdao migrate
      Brings the database up to date, as serve does when it starts.

Examples:
  huarongdao solve VCCV/VCCV/VHHV/VSSV/S..S
  huarongdao solve "AABB/AACC/DE../FGHH/FGII to ..../..../..../AA../AA.."
  huarongdao solve "8 6 7/2 5 4/3 0 1" --json`;
