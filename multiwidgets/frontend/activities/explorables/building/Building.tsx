import "../explore.css";
import "./building.css";
import "./scenes.css";
import { Town } from "../../../figures/Town";
import { Frame } from "../../../screens/Frame";
import { classes, useHost } from "../../../screens/host";
import { SoundSwitch } from "../../../screens/sounds";
import type { BuildingSettings, BuildingView } from "../../../types";
import { useDrawer } from "../drawer";
import { useKept } from "../kept";
import { Reveal } from "../Reveal";
import { Cards } from "./Cards";
import { Controls } from "./Controls";
import { Copies } from "./Copies";
import { useCounting } from "./counting";
import { useLines } from "./lines";
import { usePlacing } from "./placing";
import { buildingOf, NEAR } from "./poses";
import { Scenes } from "./Scenes";

export function Building({ view }: { view: BuildingView }) {
  const { link, t } = useHost<BuildingSettings>();
  const placing = usePlacing(view.isSideways);
  // Cards that Python has put one degree off square are not crossed.
  const slack = link.get("crossed") ? NEAR : 0;
  const building = buildingOf(link.get("a"), link.get("b"), placing.poses, slack);
  const counting = useCounting(building, link.get("show_windows"));
  const isStreet = link.get("copies") > 1 && building.whole && !placing.placing;
  const { status, note } = useLines(building, counting, isStreet);
  const keeps = useKept();
  const hasDrawer = keeps("scenes") && keeps("eyes");
  const drawer = useDrawer();

  return (
    <Frame
      class={classes(hasDrawer && drawer.look)}
      label={t("title")}
      {...{ status, note }}
      aloud={[status, note]}
      tools={
        <>
          <SoundSwitch />
          {hasDrawer && drawer.handle}
        </>
      }
    >
      <div class="mw-bench">
        <div class="mw-outdoors mw-table-top">
          <Town />
          {isStreet ? <Copies /> : <Cards {...{ building, counting, placing }} />}
        </div>
        <Controls {...{ view, building, counting, placing }} />
      </div>
      {(keeps("scenes") || keeps("eyes")) && (
        <div class="mw-switches">
          {keeps("scenes") && <Scenes view={view} />}
          {keeps("eyes") && <Reveal class="mw-untucked" />}
        </div>
      )}
    </Frame>
  );
}
