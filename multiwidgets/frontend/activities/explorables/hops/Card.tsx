import { Art } from "../../../figures/Art";
import { Button } from "../../../screens/Button";
import { useHost } from "../../../screens/host";
import { Stepper } from "../../../screens/Stepper";
import type { HopsSettings } from "../../../types";
import type { Journey } from "./journeys";
import { coloursOf, FOOTPRINTS, useTroupe } from "./troupe";

interface Props {
  journey: Journey;
  longestHop: number;
  onHopLength(hop: number): void;
}

/** A performer's line, with buttons that stay under the finger however far it hops. */
export function Card({ journey, longestHop, onHopLength }: Props) {
  const { link, t } = useHost<HopsSettings>();
  const { nameOf, drawingOf, lineOf, isLocked, hopTo } = useTroupe();
  const { place, hop, made } = journey;
  const name = nameOf(journey);
  const { words, factors, product } = lineOf(journey);
  return (
    <fieldset class="mw-hops-card" style={coloursOf(place)} aria-label={name}>
      <div class="mw-hops-line">
        <Button
          look="mw-hops-portrait"
          label={t("forwards", { name })}
          off={made === journey.most || isLocked(journey)}
          onClick={() => hopTo(journey, made + 1)}
          repeat
        >
          <Art of={drawingOf(journey)} />
          <Art of={FOOTPRINTS[place]} />
        </Button>
        <p class="mw-untucked">
          <span>{words}</span>{" "}
          <b>
            {factors} = <mark class="mw-result">{product}</mark>
          </b>
        </p>
      </div>
      <div class="mw-hops-buttons">
        {!isLocked(journey) && (
          <Button
            class="mw-untucked"
            icon="back"
            label={t("backwards", { name })}
            off={!made}
            onClick={() => hopTo(journey, made - 1)}
            repeat
          />
        )}
        {link.get("show_controls") && !isLocked(journey) && (
          <div class="mw-hops-setup mw-hops-length mw-tucked">
            <Stepper
              label={t("hopLength", { name })}
              value={hop}
              least={1}
              most={longestHop}
              onChange={onHopLength}
            >
              {link.get("show_factors") ? hop : "?"}
            </Stepper>
          </div>
        )}
      </div>
    </fieldset>
  );
}
