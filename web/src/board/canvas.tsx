import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Position } from '../api';
import { useScene } from '../game/context';
import { centreOf, isOnBoard, positionAt } from '../picture/geometry';
import { rounded } from '../words';
import type { Zoom } from './use-zoom';

const ARROWS = new Map([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** As shares of the view, from its middle. */
const MOST_LEAN = 0.28;
const MOST_STRAY = 0.4;

interface Props {
  zoom: Zoom;
  /** What is kept in view, and where the keyboard's cursor starts. */
  centre: Position | null;
  /** What the view leans towards, as far as it can without losing the centre. */
  aim: Position | null;
  /** What is brought back whenever it leaves the view. */
  followed: Position | null;
  pointer: Position | null;
  snap: (position: Position) => Position;
  onPoint: (position: Position | null) => void;
  onPick: (position: Position) => void;
  onNextFigure: () => void;
  children: ComponentChildren;
}

/** A surface in the board's units, which turns clicks and keys into positions. */
export function Canvas({
  zoom,
  centre,
  aim,
  followed,
  pointer,
  snap,
  onPoint,
  onPick,
  onNextFigure,
  children,
}: Props): VNode {
  const { game, picture } = useScene();
  const { board } = game.state;
  const { viewport } = zoom;
  const surface = useRef<SVGGElement>(null);

  const positionOf = ({ clientX, clientY }: MouseEvent): Position | null => {
    const point = new DOMPoint(clientX, clientY).matrixTransform(surface.current?.getScreenCTM()?.inverse());
    const position = positionAt(board, point);
    return position && snap(position);
  };
  /** How far a position is from the middle of the view, in shares of the view. */
  const offsetOf = (position: Position): Position => {
    const box = viewport.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const { x, y } = DOMPoint.fromPoint(centreOf(board, position)).matrixTransform(
      surface.current?.getScreenCTM() ?? undefined,
    );
    return { x: (x - box.left) / box.width - 0.5, y: (y - box.top) / box.height - 0.5 };
  };
  const bringToMiddle = (position: Position, towards = position): void => {
    const [from, to] = [offsetOf(position), offsetOf(towards)];
    const leaning = (a: number, b: number): number =>
      a + Math.max(-MOST_LEAN, Math.min(MOST_LEAN, (b - a) / 2));
    const view = viewport.current;
    view?.scrollBy(leaning(from.x, to.x) * view.offsetWidth, leaning(from.y, to.y) * view.offsetHeight);
  };
  useLayoutEffect(() => {
    const kept = centre ?? followed;
    if (kept) bringToMiddle(kept, aim ?? kept);
  }, [zoom.scale > 1, centre?.x, centre?.y, followed === null]);
  useLayoutEffect(() => {
    if (!followed) return;
    const { x, y } = offsetOf(followed);
    if (Math.max(Math.abs(x), Math.abs(y)) > MOST_STRAY) bringToMiddle(followed);
  }, [followed?.x, followed?.y]);

  const press = (event: KeyboardEvent): void => {
    const from = pointer ?? centre ?? { x: Math.floor(board.width / 2), y: Math.floor(board.height / 2) };
    const arrow = ARROWS.get(event.key);
    if (arrow) {
      const step = board.kind === 'TABLE' && event.shiftKey ? 0.1 : 1;
      const next = { x: rounded(from.x + arrow.x * step), y: rounded(from.y + arrow.y * step) };
      if (isOnBoard(board, next)) onPoint(next);
      bringToMiddle(next);
    } else if (event.key === 'Enter' || event.key === ' ') onPick(from);
    else if (event.key === 'Escape') onPoint(null);
    else if (event.key === 'n' && !event.ctrlKey && !event.metaKey) onNextFigure();
    else return;
    event.preventDefault();
  };

  return (
    <div
      ref={viewport}
      class="viewport"
      style={{ '--aspect': picture.aspect, '--zoom': zoom.scale }}
      role="application"
      aria-label="The board. Arrow keys move the cursor, Enter chooses its place, and N the next figure."
      tabIndex={0}
      onKeyDown={press}
      onTouchStart={zoom.pinch}
      onTouchMove={zoom.pinch}
    >
      <svg
        viewBox={picture.crop}
        aria-hidden="true"
        onPointerMove={(event) => event.pointerType !== 'touch' && onPoint(positionOf(event))}
        onPointerLeave={() => onPoint(null)}
        onClick={(event) => {
          const position = positionOf(event);
          if (position) onPick(position);
        }}
      >
        {picture.rulers}
        <g
          ref={surface}
          data-board={board.kind}
          transform={picture.transform}
          style={{ '--px': `${picture.pixel}px` }}
        >
          {children}
        </g>
      </svg>
    </div>
  );
}
