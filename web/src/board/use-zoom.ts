import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from '../api';

export const ZOOM_STEP = 1.5;
export const MOST_ZOOM = 5;
/** In CSS pixels. On a phone a board starts zoomed in, until its cells can be tapped or its names read. */
const PHONE = { width: 700, cell: 30, board: 850 };

export interface Zoom {
  readonly scale: number;
  readonly viewport: RefObject<HTMLDivElement | null>;
  /** About the middle of the view. */
  readonly by: (factor: number) => void;
  readonly pinch: (event: TouchEvent) => void;
}

/** It follows the window, as when a phone is turned. */
function useFirstScale(columns: number): number {
  const [width, setWidth] = useState(innerWidth);
  useLayoutEffect(() => {
    const follow = (): void => setWidth(innerWidth);
    addEventListener('resize', follow);
    return () => removeEventListener('resize', follow);
  }, []);
  return width > PHONE.width ? 1 : Math.max(1, Math.min(PHONE.cell * columns, PHONE.board) / width);
}

/** Zooms a board of so many columns, and keeps one point of it still on the screen. */
export function useZoom(columns: number): Zoom {
  const [chosen, choose] = useState<number | null>(null);
  const firstScale = useFirstScale(columns);
  const scale = chosen ?? firstScale;
  const viewport = useRef<HTMLDivElement>(null);
  /** A point of the screen, and how far across and down the board it is. */
  const anchor = useRef<{ readonly screen: Position; readonly share: Position } | null>(null);
  const pinched = useRef({ gap: 1, scale });
  const boardBox = (): DOMRect =>
    viewport.current?.firstElementChild?.getBoundingClientRect() ?? new DOMRect();
  const zoomTo = (wanted: number, screen: Position | null): void => {
    const { x, y, width, height } = boardBox();
    anchor.current = screen && { screen, share: { x: (screen.x - x) / width, y: (screen.y - y) / height } };
    choose(Math.min(MOST_ZOOM, Math.max(1, wanted)));
  };
  useLayoutEffect(() => {
    if (!anchor.current) return;
    const [{ screen, share }, { x, y, width, height }] = [anchor.current, boardBox()];
    viewport.current?.scrollBy(x + share.x * width - screen.x, y + share.y * height - screen.y);
    anchor.current = null;
  }, [chosen]);
  return {
    scale,
    viewport,
    by(factor) {
      const box = viewport.current?.getBoundingClientRect();
      // A board that is shown whole has no pan to keep, and is centred on its figure instead.
      zoomTo(
        scale * factor,
        box && scale > 1 ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null,
      );
    },
    pinch({ type, touches: [a, b] }) {
      if (!a || !b) return;
      const gap = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
      if (type === 'touchstart') pinched.current = { gap, scale };
      else
        zoomTo((pinched.current.scale * gap) / pinched.current.gap, {
          x: (a.clientX + b.clientX) / 2,
          y: (a.clientY + b.clientY) / 2,
        });
    },
  };
}
