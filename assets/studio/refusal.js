// Why something was not done, as an error to throw.

/** @import { Problem } from "./protocol.js" */

export class Refusal extends Error {
  /**
   * @param {Problem[]} problems
   * @param {boolean} lost Whether the session is out of reach.
   */
  constructor(problems, lost = false) {
    super(problems[0]?.message);
    this.problems = problems;
    this.lost = lost;
  }
}

/** A problem that the page finds by itself. @type {(message: string, ...hints: string[]) => Problem} */
export const problem = (message, ...hints) => ({
  kind: "Other",
  message,
  hints,
  file: null,
  line: null,
  symbolIds: [],
  quickFix: null,
});

/** @type {(error: unknown) => Problem[]} */
export const problemsOf = (error) =>
  error instanceof Refusal ? error.problems : [problem(String(error))];
