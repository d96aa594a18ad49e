import { seatColour } from "../../figures/Art";
import { Avatar } from "../../screens/game/Seat";
import { useNames } from "../../screens/game/view";
import type { GameView } from "../../types";

/** The scores as a race. No goal is known, so the scale starts at 20 points and doubles. */
export function Race({ view }: { view: GameView }) {
  const names = useNames(view);
  const scores = view.seats.map(({ score }) => score);
  const least = Math.min(0, ...scores);
  const length = 20 * 2 ** Math.ceil(Math.log2(Math.max(1, (Math.max(...scores) - least) / 20)));
  return (
    <ul class="mw-runners">
      {scores.map((score, seat) => (
        <li key={seat} style={{ "--own": seatColour(seat), "--share": (score - least) / length }}>
          <span class="mw-unseen">{names[seat]}</span>
          <b>{score}</b>
          <Avatar seat={seat} />
        </li>
      ))}
    </ul>
  );
}
