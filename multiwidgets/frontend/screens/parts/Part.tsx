import "./part.css";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import type { PartView } from "../../types";
import { classes, useHost } from "../host";
import { PartModel } from "./model";

interface Props {
  part: PartView;
  /** It takes the size of its own widget, and not that of its box. */
  free?: boolean;
}

/** Another widget, drawn by its own bundle. Give it the part's number as its key. */
export function Part({ part, free }: Props) {
  const { link } = useHost();
  const box = useRef<HTMLDivElement>(null);
  const [model] = useState(() => new PartModel(link, part.number));
  // Its bundle may come a moment after the view.
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useLayoutEffect(() => link.watch("_bundles", () => redraw(null)), []);
  const bundle = link.get("_bundles")[part.kind];

  useLayoutEffect(() => model.update(part));
  useLayoutEffect(() => {
    if (!bundle) return;
    const address = URL.createObjectURL(new Blob([bundle.script], { type: "text/javascript" }));
    let gone = false;
    let wipe: (() => void) | undefined;
    import(address).then(({ default: widget }) => {
      URL.revokeObjectURL(address);
      if (!gone) wipe = widget.render({ model, el: box.current });
    });
    return () => {
      gone = true;
      wipe?.();
    };
  }, [bundle?.script]);

  return (
    <div class={classes("mw-part", !free && "mw-part-fills")} data-kind={part.kind}>
      <style>{bundle?.styles}</style>
      <div ref={box} data-mw-fill={!free || undefined} />
    </div>
  );
}
