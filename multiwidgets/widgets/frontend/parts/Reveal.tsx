import "./reveal.css";
import { Button } from "./Button";
import { useHost } from "./host";

export const REVEALS = ["show_factors", "show_windows", "show_product"];

/** The teacher's switches that hide and reveal the factors, the windows and the product. */
export function Reveal() {
  const { link, t } = useHost();
  return (
    <fieldset class="mw-row mw-reveal" aria-label={t("reveal")}>
      {REVEALS.map((name) => {
        const shown = link.get<boolean>(name);
        return (
          <Button
            key={name}
            icon={shown ? "eye" : "hidden"}
            pressed={shown}
            onClick={() => link.set({ [name]: !shown })}
          >
            {t(name)}
          </Button>
        );
      })}
    </fieldset>
  );
}
