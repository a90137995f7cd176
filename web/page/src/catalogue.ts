/** The engine's techniques and kinds of rule, each asked for once. */

import type { RuleKind, Technique } from "ninefold";

import { quick } from "./engine.js";

let asked: Promise<readonly Technique[]> | undefined;
let askedKinds: Promise<readonly RuleKind[]> | undefined;

export const ruleKinds = (): Promise<readonly RuleKind[]> => (askedKinds ??= quick.call("rules"));

export const catalogue = (): Promise<readonly Technique[]> => (asked ??= quick.call("techniques"));

export async function techniqueOf(id: string | null | undefined): Promise<Technique | undefined> {
  return (await catalogue()).find((technique) => technique.id === id);
}
