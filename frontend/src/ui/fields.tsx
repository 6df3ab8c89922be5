import clsx from "clsx";
import { type ComponentProps, type KeyboardEvent, useId } from "react";

import styles from "./fields.module.css";

/** Whether a key belongs to an IME. Safari marks the Enter that picks a candidate only by its key code. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.nativeEvent.isComposing || event.keyCode === 229;
}

/** The Enter that picks an IME candidate must not send the form. */
export function holdComposingEnter(event: KeyboardEvent) {
  if (event.key === "Enter" && isComposing(event)) event.preventDefault();
}

/** A bare text box, for any script. Give it an `aria-label`, or use TextField. */
export function TextInput({ className, ...input }: ComponentProps<"input">) {
  return (
    <input
      dir="auto"
      autoComplete="off"
      onKeyDown={holdComposingEnter}
      {...input}
      className={clsx(styles.input, className)}
    />
  );
}

export function TextField({ label, ...input }: ComponentProps<"input"> & { label: string }) {
  return (
    <label className={styles.stacked}>
      <span className={styles.label}>{label}</span>
      <TextInput {...input} />
    </label>
  );
}

export function TextArea({ label, ...area }: ComponentProps<"textarea"> & { label: string }) {
  return (
    <label className={styles.stacked}>
      <span className={styles.label}>{label}</span>
      <textarea dir="auto" rows={4} {...area} className={styles.input} />
    </label>
  );
}

interface FieldProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface OptionsProps<Value> extends FieldProps<Value> {
  /** A menu lists the options of one `group` under that heading. */
  options: { value: Value; label: string; group?: string }[];
}

function Caption({ label, hint }: { label: string; hint?: string }) {
  return (
    <span className={styles.label}>
      {label}
      {hint && <small>{hint}</small>}
    </span>
  );
}

/** One of two to four options, all in sight. */
export function ChoiceField<Value>({ label, hint, value, options, onChange }: OptionsProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className={styles.field}>
      <Caption label={label} hint={hint} />
      <div className={styles.segments}>
        {options.map((option) => (
          <label key={option.label} data-chosen={option.value === value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}

/** One of many options. A value that is not among them, as a program may set, is shown as it is. */
export function SelectField<Value>({ label, hint, value, options, onChange }: OptionsProps<Value>) {
  const known = options.some((option) => option.value === value);
  const all = known ? options : [...options, { value, label: String(value) }];
  const groups = [...new Set(all.map(({ group }) => group))];
  const optionsIn = (group?: string) =>
    all.map(
      (option, index) =>
        option.group === group && (
          <option key={option.label} value={index}>
            {option.label}
          </option>
        ),
    );
  return (
    <label className={styles.field}>
      <Caption label={label} hint={hint} />
      <select
        className={styles.select}
        value={all.findIndex((option) => option.value === value)}
        onChange={(event) => onChange(all[Number(event.target.value)]!.value)}
      >
        {groups.map((group) =>
          group ? (
            <optgroup key={group} label={group}>
              {optionsIn(group)}
            </optgroup>
          ) : (
            optionsIn()
          ),
        )}
      </select>
    </label>
  );
}

export function SwitchField({ label, hint, value, onChange }: FieldProps<boolean>) {
  return (
    <label className={styles.field}>
      <Caption label={label} hint={hint} />
      <input
        type="checkbox"
        role="switch"
        className={styles.switch}
        checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  );
}
