import type { ComponentChildren } from "preact";
import { Button } from "./Button";
import { useHost } from "./host";

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
  /** Shown in place of the value. */
  children?: ComponentChildren;
}

export function Stepper({ label, value, least, most, onChange, children }: Props) {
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
    <fieldset class="mw-stepper" aria-label={label}>
      {step(-1, "minus")}
      <b>{children ?? value}</b>
      {step(1, "plus")}
    </fieldset>
  );
}
