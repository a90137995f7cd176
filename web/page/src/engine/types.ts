/** The results of the calls that the engine has for this page alone. They are generated from its Rust. */

export type {
  Checked,
  Clue,
  Drill as MadeDrill,
  Edited,
  Judgement,
  Lesson,
  Meant,
  Review,
  Screen,
  Survey,
  Track,
  Unread,
} from "../../../package/src/generated.js";
