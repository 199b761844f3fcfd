/** The words of one puzzle's course. Lessons' titles are beside the course, in its lesson-names.json. */
export interface CourseWords<Id extends string> {
  /** What each lesson teaches, and a sentence for each of its exercises. */
  lessons: Record<Id, { idea: string; aims: string[] }>;
  /** The caption of each of the course's figures. */
  figures: Record<string, string>;
  /** How a stage is done, as the coach says it after the goal. It is given the stage's `tiles`. */
  techniques: Record<string, (tiles: string[]) => string>;
}
