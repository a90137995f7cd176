/** How a component reaches the state and the actions. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { App } from "../app.js";
import type { State } from "../state/state.js";

export const AppContext = createContext<App>(undefined as never);

export const useApp = (): App => useContext(AppContext);

/** The component is drawn again whenever the state changes. */
export const usePageState = (): State => useApp().store.signal.value;
