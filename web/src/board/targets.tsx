import type { VNode } from 'preact';
import type { Figure, Position } from '../api';
import { useScene } from '../game/context';
import { chanceOf, targetOf, type Choices } from '../orders/choices';
import { centreOf } from '../picture/geometry';
import { percent } from '../words';
import { BADGE, badgePlacer, overlap, type Disc } from './badges';
import { useRadius } from './marks';

/** A token is this many pixels smaller than the ring round it. */
const RING_GAP = 4;
/** A name stays if a badge covers fewer of its pixels than this. */
const SLIVER = 60;

/** Each figure that can be attacked, with the best chance of a hit, and the names that these leave room for. */
export function TargetsAndNames({ choices }: { choices: Choices }): VNode {
  const { game, picture } = useScene();
  const { state } = game;
  const radiusOf = useRadius();
  const discAt = (position: Position, radius: number): Disc => {
    const { x, y } = centreOf(state.board, position);
    return { x: x / picture.pixel, y: y / picture.pixel, radius };
  };
  const placeBadge = badgePlacer(
    picture.bounds,
    state.figures.flatMap((each) => (each.position ? discAt(each.position, radiusOf(each) - RING_GAP) : [])),
    picture.captions.map(({ box }) => box),
  );
  const chances = new Map<Figure, number>();
  // An order that only faces some way points at the next cell, and its odds are not those on whoever stands there.
  const aimed = choices.options.filter(
    ({ action }) => action.target !== undefined || action.facing === undefined,
  );
  for (const option of aimed) {
    const [target, hit] = [targetOf(state, option), chanceOf(option.odds, 'HIT')];
    if (target && hit !== undefined) chances.set(target, Math.max(hit, chances.get(target) ?? 0));
  }
  const targets = [...chances].flatMap(([figure, hit]) => {
    const ring = figure.position && discAt(figure.position, radiusOf(figure));
    return ring ? { id: figure.id, hit, ring, badge: placeBadge(ring) } : [];
  });
  return (
    <g class="marks" transform={`scale(${picture.pixel})`}>
      <g class="names">
        {picture.captions
          .filter(({ box }) => targets.every(({ badge }) => overlap(box, badge) < SLIVER))
          .map(({ drawing }) => drawing)}
      </g>
      {targets.map(({ id, hit, ring, badge }) => (
        <g key={id} class={hit > 0 ? 'target' : 'target hopeless'} data-target={id}>
          <circle cx={ring.x} cy={ring.y} r={ring.radius} pathLength={8} />
          <rect {...badge} rx={BADGE.height / 2} />
          <text x={badge.x + BADGE.width / 2} y={badge.y + 14}>
            {percent(hit)}
          </text>
        </g>
      ))}
    </g>
  );
}
