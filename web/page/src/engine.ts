/** The page's engines. */

import { engineMaker } from "./engine/client.js";

export { Cancelled, type Engine, type Failure } from "./engine/client.js";

export const newEngine = engineMaker();

/** For what the board needs at every move, which must never wait behind long work. */
export const quick = newEngine();
