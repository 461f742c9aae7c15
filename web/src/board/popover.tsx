import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../ui/icon';

const GAP = 10;

interface Props {
  label: string;
  /** When this changes, the first button takes the focus. */
  firstChoice: string | undefined;
  onClose: () => void;
  children: ComponentChildren;
}

/** On the side of the board's cursor that is away from the selected figure, if there is room. */
function moveBesideCursor(box: HTMLElement): void {
  const [cursor, figure] = ['.cursor', '.selected'].map((mark) =>
    document.querySelector(`[data-board] ${mark}`)?.getBoundingClientRect(),
  );
  if (!cursor) return;
  const [left, right] = [cursor.left - GAP - box.offsetWidth, cursor.right + GAP];
  const goesLeft =
    right + box.offsetWidth > innerWidth || (left > 0 && figure !== undefined && figure.right > cursor.right);
  box.style.setProperty('--left', `${goesLeft ? left : right}px`);
  box.style.setProperty(
    '--top',
    `${Math.max(GAP, Math.min(cursor.top - GAP, innerHeight - box.offsetHeight - GAP))}px`,
  );
}

/** A menu at the board's cursor. On a phone, the style sheet sets it at the foot of the screen. */
export function Popover({ label, firstChoice, onClose, children }: Props): VNode {
  const popover = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = popover.current;
    if (!box) return undefined;
    const move = (): void => moveBesideCursor(box);
    move();
    const observer = new ResizeObserver(move);
    observer.observe(box);
    observer.observe(document.body);
    addEventListener('scroll', move, true);
    return () => {
      observer.disconnect();
      removeEventListener('scroll', move, true);
      if (box.contains(document.activeElement))
        document.querySelector<HTMLElement>('.viewport')?.focus({ preventScroll: true });
    };
  }, []);
  useLayoutEffect(
    () => popover.current?.querySelector('button')?.focus({ preventScroll: true }),
    [firstChoice],
  );
  return (
    <div
      ref={popover}
      class="popover"
      role="dialog"
      aria-label={label}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      {children}
      <IconButton icon="close" label="Close" onClick={onClose} />
    </div>
  );
}
