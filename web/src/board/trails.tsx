import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useScene } from '../game/context';
import { useAnswer } from '../hooks/use-answer';
import { pathThrough } from '../picture/geometry';
import { episodeOf, traceOf } from './episode';
import { At, useRadius } from './marks';

/** So that a long turn is drawn within about two seconds. */
const MOST_STAGGERED = 12;
const BURST = Array.from({ length: 24 }, (_, index) => {
  const [angle, radius] = [(index * Math.PI) / 12, index % 2 === 0 ? 1.45 : 1];
  return `${(Math.sin(angle) * radius).toFixed(2)},${(Math.cos(angle) * radius).toFixed(2)}`;
}).join(' ');

/** The latest moves and shots, drawn one after another, with a burst behind each figure that they hurt. */
export function Trails(): VNode | null {
  const { game, present, entries, picture, client } = useScene();
  const radiusOf = useRadius();
  const episode = episodeOf(game, entries);
  const start = episode[0] && episode[0].version - 1;
  const { value: before } = useAnswer(start === undefined ? null : `${start} ${present.status}`, (signal) =>
    client.game(game.id, { version: start, signal }),
  );
  const trace = useMemo(() => before && traceOf(before.state, game.state, episode), [before, game]);
  return (
    trace && (
      <g class="marks trails">
        {trace.strokes.map(({ key, kind, side, points, order }) => {
          const d = pathThrough(game.state.board, points);
          const style = {
            '--order': Math.min(order, MOST_STAGGERED),
            '--side': picture.liveries.get(side)?.colour,
          };
          return (
            <g key={key} class={kind} style={style}>
              <path class="casing" d={d} pathLength={1} />
              <path class="line" d={d} pathLength={1} />
              {points[0] && kind === 'move' && (
                <At position={points[0]}>
                  <circle r={3} />
                </At>
              )}
            </g>
          );
        })}
        {trace.harms.map(({ figure, position, isFatal }) => (
          <At key={figure} position={position}>
            <g class="harm" data-harmed={figure}>
              <polygon
                points={BURST}
                transform={`scale(${radiusOf(game.state.figures.find(({ id }) => id === figure) ?? { size: 1 }) - 3})`}
              />
              {isFatal && <path d="M-5-5l10 10m0-10l-10 10" />}
            </g>
          </At>
        ))}
      </g>
    )
  );
}
