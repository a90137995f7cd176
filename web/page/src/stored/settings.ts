/** The settings in storage. */

import { parseObject } from "../model/damage.js";
import { DEFAULT_SETTINGS, type Settings } from "../model/settings.js";
import type { Shelf } from "./shelf.js";

export const SETTINGS_KEY = "ninefold.settings";

/** A setting that is missing or damaged has its default. */
export function loadSettings(shelf: Shelf): Settings {
  try {
    const stored = Object.entries(parseObject(shelf.get(SETTINGS_KEY) ?? "{}"));
    const sound = stored.filter(([name, value]) => typeof value === typeof DEFAULT_SETTINGS[name as keyof Settings]);
    return { ...DEFAULT_SETTINGS, ...Object.fromEntries(sound) };
  } catch {
    return DEFAULT_SETTINGS;
  }
}

/** Stores only what changed, since another tab may just have changed something else. */
export function saveSettings(shelf: Shelf, before: Settings, after: Settings): void {
  const stored = loadSettings(shelf);
  const names = Object.keys(after) as (keyof Settings)[];
  const changed = names.filter((name) => after[name] !== before[name] && after[name] !== stored[name]);
  if (changed.length === 0) return;
  shelf.set(
    SETTINGS_KEY,
    JSON.stringify({ ...stored, ...Object.fromEntries(changed.map((name) => [name, after[name]])) }),
  );
}
