/** Controls that the explorables share. */

import "./explore.css";
import type { ComponentChildren } from "preact";
import { Button } from "../parts/Button";
import { useHost } from "../parts/host";

interface SliderProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
  /** Said in place of a value that the teacher has hidden. */
  secret?: string;
}

export function Slider({ label, value, least, most, onChange, secret }: SliderProps) {
  const { t } = useHost();
  const step = (by: number, icon: "minus" | "plus") => (
    <Button
      icon={icon}
      label={t(icon, { label })}
      off={value + by < least || value + by > most}
      onClick={() => onChange(value + by)}
      repeat
    />
  );
  return (
    <div class="mw-slider">
      <span aria-hidden="true">
        {label} <b style={{ minWidth: `${`${most}`.length + 0.6}ch` }}>{secret ? "?" : value}</b>
      </span>
      {step(-1, "minus")}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={secret}
        min={least}
        max={most}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      {step(1, "plus")}
    </div>
  );
}

interface SwitchProps {
  /** The setting. Its label is that key of the catalogue, and each option's is `name.option`. */
  name: string;
  options: string[];
  onChange?(option: string): void;
  /** Shown in place of an option's label. */
  signs?: ComponentChildren[];
}

/** A setting that is one of a few words. */
export function Switch({ name, options, onChange, signs }: SwitchProps) {
  const { link, t } = useHost();
  return (
    <fieldset class="mw-switch" aria-label={t(name)}>
      {signs && <span aria-hidden="true">{t(name)}</span>}
      {options.map((option, n) => (
        <Button
          key={option}
          label={signs && t(`${name}.${option}`)}
          pressed={link.get(name) === option}
          onClick={() => (onChange ? onChange(option) : link.set({ [name]: option }))}
        >
          {signs?.[n] ?? t(`${name}.${option}`)}
        </Button>
      ))}
    </fieldset>
  );
}
