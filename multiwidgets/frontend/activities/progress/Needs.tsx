import { useState } from "preact/hooks";
import { Button } from "../../screens/Button";
import { useHost } from "../../screens/host";
import { spoken } from "../../screens/text";
import type { ProgressView } from "../../types";
import { SendButton } from "../results/parts";
import { Facts, useFigures } from "./parts";

const AT_FIRST = 4;

/** Who needs help now, and who could work together. */
export function Needs({ view: { rows, needy, groups, listed } }: { view: ProgressView }) {
  const { link, t } = useHost();
  const { share, time } = useFigures();
  const [all, setAll] = useState(false);
  const named = (some: number[]) => some.map((n) => spoken(rows[n].name, t)).join(", ");
  const away = rows.flatMap((row, n) => (row.tries ? [] : [n]));
  return (
    <div class="mw-progress-pair">
      <div class="mw-panel">
        <strong>{t("progress.needs")}</strong>
        {needy.slice(0, all ? undefined : AT_FIRST).map((row) => {
          const { name, need, right, seconds, weak } = rows[row];
          return (
            <Button
              key={row}
              look={`mw-progress-need mw-need-${need}`}
              onClick={() => link.sendRegardless({ type: "child", row }, true)}
            >
              <span>
                <b>{spoken(name, t)}</b>{" "}
                {t(`progress.need.${need}`, { right: share(right), time: time(seconds) })}
              </span>
              <Facts facts={weak.slice(0, 3)} />
            </Button>
          );
        })}
        {needy.length > AT_FIRST && !all && (
          <Button onClick={() => setAll(true)}>
            {t("progress.more", { n: needy.length - AT_FIRST })}
          </Button>
        )}
        {needy.length === 0 && <p>{t("progress.needs.none")}</p>}
        {away.length > 0 && <p>{t("progress.away", { names: named(away) })}</p>}
      </div>
      <div class="mw-panel">
        <strong>{t("progress.groups")}</strong>
        {groups.map((group, number) => (
          <p key={group.rows[0]} class="mw-progress-group">
            <span>{named(group.rows)}</span>
            <Facts facts={group.facts} />
            {group.rows.some((row) => listed.includes(row)) && (
              <SendButton
                count={group.rows.filter((row) => listed.includes(row)).length}
                who={named(group.rows)}
                onClick={() => link.sendRegardless({ type: "send_to_group", number }, true)}
              />
            )}
          </p>
        ))}
        {groups.length === 0 && <p>{t("progress.groups.none")}</p>}
      </div>
    </div>
  );
}
