/** Finding and making elements. Text only ever goes in as text. */

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { onclick, className }, label);
}

/** Unlike `disabled`, this lets a button keep the focus. */
export function setAvailable(control: HTMLElement, isAvailable: boolean): void {
  control.setAttribute("aria-disabled", String(!isAvailable));
}
