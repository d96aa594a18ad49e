import { Button, type IconName } from "./Button";

interface Confirming {
  /** The element that holds it all, and its class. */
  row: ["li" | "div", string];
  question: string;
  yes: string;
  no: string;
  icon?: IconName;
  onYes(): void;
  onNo(): void;
}

/**
 * Return a row that asks before something is done for good. The safe answer takes the focus.
 * As a component it would replace the buttons of a row that is there, and lose that focus.
 */
export function confirming({ row: [Row, look], question, yes, no, icon, onYes, onNo }: Confirming) {
  return (
    <Row class={look}>
      <p role="alert">{question}</p>
      <Button costly icon={icon} onClick={onYes}>
        {yes}
      </Button>
      <Button primary next onClick={onNo}>
        {no}
      </Button>
    </Row>
  );
}
