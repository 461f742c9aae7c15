import type { ComponentChildren, VNode } from 'preact';
import type { Figure, Position, Reach, State } from '../api';
import { useScene } from '../game/context';
import { actorsOf, type Choices, type Place } from '../orders/choices';
import { centreOf, figureAt, isOnBoard, outlineOfCell, pathThrough } from '../picture/geometry';
import { coordinates } from '../words';

/** A group at a position, drawn in the picture's pixels. */
export function At({ position, children }: { position: Position; children: ComponentChildren }): VNode {
  const { game, picture } = useScene();
  const { x, y } = centreOf(game.state.board, position);
  return <g transform={`translate(${x} ${y}) scale(${picture.pixel})`}>{children}</g>;
}

/** In pixels, just clear of the figure's token. */
export function useRadius(): (figure: Pick<Figure, 'size'>) => number {
  const { game, picture } = useScene();
  const isTable = game.state.board.kind === 'TABLE';
  return ({ size }) => (isTable ? Math.max(13, size / 2 / picture.pixel) : (size * 0.42) / picture.pixel) + 4;
}

export function ReachArea({ reach: { cells, areas } }: { reach: Reach }): VNode {
  const { board } = useScene().game.state;
  const outlines =
    board.kind === 'TABLE'
      ? areas.map(({ outline }) => `${pathThrough(board, outline)}z`)
      : cells.map((cell) => outlineOfCell(board, cell));
  return <path class="reach" d={outlines.join('')} />;
}

/** The free places on the board that some option leads to. */
export function spotsOf(state: State, { options }: Choices): Position[] {
  const positions = options.flatMap(({ hint }) => hint?.position ?? []);
  const distinct = new Map(positions.map((position) => [coordinates(position), position]));
  return [...distinct.values()].filter(
    (position) => isOnBoard(state.board, position) && !figureAt(state, position),
  );
}

export function Spots({ spots }: { spots: readonly Position[] }): VNode {
  const { game, picture } = useScene();
  const radius = game.state.board.kind === 'TABLE' ? 3.5 : Math.min(8, 0.17 / picture.pixel);
  return (
    <g>
      {spots.map((spot) => (
        <At key={coordinates(spot)} position={spot}>
          <circle class="spot" r={radius} />
        </At>
      ))}
    </g>
  );
}

/** Round the selected figure, and dashed round the others that can act. */
export function Rings({ selected }: { selected: Figure | null }): VNode {
  const { game, legal } = useScene();
  const radiusOf = useRadius();
  const figures = new Set([...actorsOf(game, legal), ...(selected ? [selected] : [])]);
  return (
    <g>
      {[...figures].map(
        (figure) =>
          figure.position && (
            <At key={figure.id} position={figure.position}>
              <circle class={figure === selected ? 'selected' : 'ready'} r={radiusOf(figure)} />
            </At>
          ),
      )}
    </g>
  );
}

/** The points of an action that is being written. */
export function Route({ from, points }: { from: Position | null; points: readonly Position[] }): VNode {
  const { board } = useScene().game.state;
  return (
    <g>
      <path class="route" d={pathThrough(board, from ? [from, ...points] : points)} />
      {points.map((point, index) => (
        <At key={index} position={point}>
          <circle class="waypoint" r={index === points.length - 1 ? 6 : 3.5} />
        </At>
      ))}
    </g>
  );
}

export function Cursor({ place: { position, figure } }: { place: Place }): VNode {
  const { board } = useScene().game.state;
  const radiusOf = useRadius();
  if (board.kind !== 'TABLE') return <path class="cursor cell" d={outlineOfCell(board, position)} />;
  return (
    <At position={figure?.position ?? position}>
      <circle class="cursor" r={figure ? radiusOf(figure) + 3 : 9} />
    </At>
  );
}
