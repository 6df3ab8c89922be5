import { Component, createRef, type ReactNode } from "react";

import { mayMove } from "../../ui/device/motion";

const SLIDE: KeyframeAnimationOptions = { duration: 900, easing: "cubic-bezier(0.4, 0, 0.2, 1.15)" };

interface Props {
  /** Whatever changes when the rows change places. Null keeps the list still. */
  order: string | null;
  children: ReactNode;
}

type Places = Map<Element, DOMRect>;

function slide(row: Element, from: DOMRect, overtakes: boolean): void {
  const to = row.getBoundingClientRect();
  const start = { translate: `${from.left - to.left}px ${from.top - to.top}px` };
  const end = { translate: "0 0" };
  const lifted = { zIndex: 2, background: "var(--sun)", color: "var(--on-bright)" };
  if (overtakes)
    row.animate(
      [
        { ...start, ...lifted },
        { ...lifted, scale: 1.04 },
        { ...end, ...lifted },
      ],
      SLIDE,
    );
  else if (from.left !== to.left || from.top !== to.top) row.animate([start, end], SLIDE);
}

/**
 * A list whose keyed rows slide to their new places, with those that climb lit up and on top. It is a class because only
 * a class is told just before React moves them.
 */
export class Overtaking extends Component<Props> {
  private list = createRef<HTMLOListElement>();

  override getSnapshotBeforeUpdate({ order }: Props): Places | null {
    if (order === this.props.order || !mayMove()) return null;
    return new Map([...this.list.current!.children].map((row) => [row, row.getBoundingClientRect()]));
  }

  override componentDidUpdate(_props: Props, _state: unknown, before: Places | null): void {
    if (!before) return;
    const oldOrder = [...before.keys()].filter((row) => row.isConnected);
    const rows = [...this.list.current!.children].filter((row) => before.has(row));
    for (const row of rows) row.getAnimations().forEach((animation) => animation.cancel());
    rows.forEach((row, place) => slide(row, before.get(row)!, place < oldOrder.indexOf(row)));
  }

  override render(): ReactNode {
    return <ol ref={this.list}>{this.props.children}</ol>;
  }
}
