/** The small controls that all components share. */

import type { ButtonHTMLAttributes, ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";

const DOUBLE_CLICK_MS = 350;

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly onPress: () => void;
  /** Unlike `disabled`, this lets the button keep the focus. */
  readonly isAvailable?: boolean;
  /** Pressing it twice is meant as twice. Otherwise a double click counts once, or it would undo itself. */
  readonly isRepeatable?: boolean;
}

export function Button({ onPress, isAvailable = true, isRepeatable = false, ...attributes }: ButtonProps): VNode {
  const lastPress = useRef(-Infinity);
  const onClick = ({ detail, timeStamp }: MouseEvent): void => {
    const isSecondClick = detail > 1 && timeStamp - lastPress.current < DOUBLE_CLICK_MS;
    lastPress.current = isSecondClick ? -Infinity : timeStamp;
    if (isAvailable && (isRepeatable || !isSecondClick)) onPress();
  };
  return <button type="button" aria-disabled={isAvailable ? undefined : true} onClick={onClick} {...attributes} />;
}

interface CheckboxProps {
  readonly isOn: boolean;
  readonly onSwitch: (isOn: boolean) => void;
  readonly children: ComponentChildren;
}

export function Checkbox({ isOn, onSwitch, children }: CheckboxProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onSwitch(currentTarget.checked)} />
      {children}
    </label>
  );
}

export function Field({ label, children }: { readonly label: string; readonly children: ComponentChildren }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** A handler that passes on what a field or a list now holds. */
export function withValue(
  take: (value: string) => void,
): (event: { readonly currentTarget: { readonly value: string } }) => void {
  return ({ currentTarget }) => take(currentTarget.value);
}

interface FileButtonProps {
  readonly onFile: (file: File) => void;
  readonly accept?: string;
  readonly capture?: "environment";
  readonly children: ComponentChildren;
}

export function FileButton({ onFile, children, ...attributes }: FileButtonProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // Or else choosing the same file again would do nothing.
    currentTarget.value = "";
  };
  return (
    <>
      <Button onPress={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" hidden onChange={onChange} {...attributes} />
    </>
  );
}

/** SVG from the engine, which escapes any setter's text in it. Nothing else on the page is written as markup. */
export function Picture({ svg, kind }: { readonly svg: string; readonly kind: string }): VNode {
  return <div class={kind} aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}

/** Options under the headings of their groups, each group where its first item stands. */
export function OptionGroups({
  items,
}: {
  readonly items: readonly { group: string; value: string; name: string }[];
}): VNode {
  const groups = [...new Set(items.map(({ group }) => group))];
  const optionsOf = (label: string): VNode[] =>
    items
      .filter(({ group }) => group === label)
      .map(({ value, name }) => (
        <option key={value} value={value}>
          {name}
        </option>
      ));
  return (
    <>
      {groups.map((label) => (
        <optgroup key={label} label={label}>
          {optionsOf(label)}
        </optgroup>
      ))}
    </>
  );
}
