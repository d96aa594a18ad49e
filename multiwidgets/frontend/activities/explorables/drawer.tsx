import "./drawer.css";
import { useState } from "preact/hooks";
import { Button, type IconName } from "../../screens/Button";
import { useHost } from "../../screens/host";

/**
 * Where a phone has no room for all, a button shows what is `mw-tucked` in place of what is
 * `mw-untucked`. Give the Frame its `look`.
 */
export function useDrawer(icon: IconName = "sliders") {
  const { t, snug } = useHost();
  const [open, setOpen] = useState(false);
  return {
    look: snug && (open ? "mw-drawer-open" : "mw-drawer-shut"),
    handle: snug && (
      <Button icon={icon} label={t("drawer")} pressed={open} onClick={() => setOpen(!open)} />
    ),
  };
}
