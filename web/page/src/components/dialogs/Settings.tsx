/** The player's switches. */

import type { VNode } from "preact";

import type { Switch } from "../../model/settings.js";
import { changeSettings } from "../../state/dialogs.js";
import { useApp, usePageState } from "../context.js";
import { Checkbox } from "../controls.js";
import { Frame } from "./Frame.js";

const SWITCHES: readonly { name: Switch; label: string }[] = [
  { name: "showsTimer", label: "Show the timer" },
  { name: "lightsDigit", label: "Light the selected digit everywhere" },
  { name: "showsCounts", label: "Show how many of each digit are left" },
  { name: "isDigitFirst", label: "Choose the digit first, then its cells" },
  { name: "startsAutomatic", label: "Start games with automatic candidates" },
];

export function Settings(): VNode {
  const { store } = useApp();
  const { settings } = usePageState();
  return (
    <Frame heading="Settings">
      {SWITCHES.map(({ name, label }) => (
        <Checkbox key={name} isOn={settings[name]} onSwitch={(isOn) => store.act(changeSettings, { [name]: isOn })}>
          {label}
        </Checkbox>
      ))}
    </Frame>
  );
}
