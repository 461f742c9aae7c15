import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../ui/icon';

const GAP = 8;
const NARROW = 700;

interface Props {
  label: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** The part of the page that is on the screen, which is less than all of it once a phone has been pinched. */
function visibleBox(): DOMRect {
  const { offsetLeft = 0, offsetTop = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  return new DOMRect(offsetLeft, offsetTop, width, height);
}

/** On the side of the board's cursor that is away from the selected figure. Without room there, at the foot of the screen. */
function moveBesideCursor(box: HTMLElement): void {
  const view = visibleBox();
  const isNarrow = view.width <= NARROW;
  box.style.width = isNarrow ? `${view.width - 2 * GAP}px` : '';
  box.style.maxHeight = `${view.height * (isNarrow ? 0.45 : 0.7)}px`;
  const [cursor, figure] = ['.cursor', '.selected'].map((mark) =>
    document.querySelector(`[data-board] ${mark}`)?.getBoundingClientRect(),
  );
  const lowest = view.bottom - box.offsetHeight - GAP;
  let [left, top] = [view.left + GAP, lowest];
  if (cursor && !isNarrow) {
    const [before, after] = [cursor.left - GAP - box.offsetWidth, cursor.right + GAP];
    const goesLeft =
      after + box.offsetWidth > view.right ||
      (before > view.left && figure !== undefined && figure.right > cursor.right);
    [left, top] = [goesLeft ? before : after, Math.max(view.top + GAP, Math.min(cursor.top - GAP, lowest))];
  }
  box.style.left = `${left}px`;
  box.style.top = `${top}px`;
}

function stepThrough(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:not(.icon-button)')];
  const index = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(event.key === 'ArrowDown' ? (index + 1) % buttons.length : Math.max(0, index) - 1)?.focus();
}

/** A menu at the board's cursor. */
export function Popover({ label, onClose, children }: Props): VNode {
  const popover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = popover.current;
    if (!box) return undefined;
    const move = (): void => moveBesideCursor(box);
    move();
    // Not its first button, which one more Enter would press unread.
    box.focus({ preventScroll: true });
    visualViewport?.addEventListener('resize', move);
    visualViewport?.addEventListener('scroll', move);
    const observer = new ResizeObserver(move);
    observer.observe(box);
    observer.observe(document.body);
    addEventListener('scroll', move, true);
    return () => {
      observer.disconnect();
      visualViewport?.removeEventListener('resize', move);
      visualViewport?.removeEventListener('scroll', move);
      removeEventListener('scroll', move, true);
      if (box.contains(document.activeElement))
        document.querySelector<HTMLElement>('.viewport')?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <div ref={popover} class="popover" role="dialog" aria-label={label} tabIndex={-1} onKeyDown={stepThrough}>
      {children}
      <IconButton icon="close" label="Close" onClick={onClose} />
    </div>
  );
}
