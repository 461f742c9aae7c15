import type { VNode } from 'preact';
import type { Figure, LineOfSight, Position, State, Walk } from '../api';
import { ruleText, useScene } from '../game/context';
import type { Place } from '../orders/choices';
import { walkInWords } from '../orders/wording';
import { markersAt, pathThrough } from '../picture/geometry';
import { useAnswer } from '../hooks/use-answer';
import { coordinates, inWords, rounded } from '../words';
import { At } from './marks';

/** A pointer that is only passing over asks nothing. */
export const RESTING_MS = 70;

export interface Sighting {
  readonly from: Position;
  readonly to: Position;
  readonly line: LineOfSight;
}

export function useSight(viewer: Figure | null, place: Place | null): Sighting | null {
  const { game, client } = useScene();
  const from = viewer?.position;
  const to = place?.figure === viewer ? null : (place?.figure?.position ?? place?.position);
  const query = {
    version: game.version,
    from: viewer?.id ?? '',
    to: place?.figure?.id ?? (to ? coordinates(to) : ''),
  };
  const { value: line } = useAnswer(
    from && to ? JSON.stringify(query) : null,
    (signal) => client.lineOfSight(game.id, { ...query, signal }),
    RESTING_MS,
  );
  return from && to && line ? { from, to, line } : null;
}

/** Solid where the target is seen and dashed where it is not. */
export function SightLine({ from, to, line }: Sighting): VNode {
  const d = pathThrough(useScene().game.state.board, [from, to]);
  return (
    <g class={line.visible ? 'sight clear' : 'sight blocked'}>
      <path class="casing" d={d} />
      <path class="line" d={d} />
    </g>
  );
}

/** A cross on whatever is in the way. */
export function Blockers({ line }: Sighting): VNode {
  return (
    <g class={line.visible ? 'clear' : 'blocked'}>
      {line.blockers.map(({ position }, index) => (
        <At key={index} position={position}>
          <g class="blocker">
            <circle r={9} />
            <path d="M-4-4l8 8m0-8l-8 8" />
          </g>
        </At>
      ))}
    </g>
  );
}

function sightInWords({ figures }: State, { visible, obscured, range, blockers }: LineOfSight): string {
  const names = blockers
    .slice(0, 2)
    .map(
      ({ kind, figure, position }) =>
        figures.find(({ id }) => id === figure)?.name ??
        `${inWords(kind).toLowerCase()} at ${coordinates(position)}`,
    );
  const cause = names.length > 0 ? ` by ${names.join(' and ')}` : '';
  const verdict = visible
    ? obscured
      ? `In sight, obscured${cause}`
      : 'In sight'
    : cause
      ? `Blocked${cause}`
      : 'Out of sight';
  return `${verdict} · range ${rounded(range)}`;
}

interface Props {
  pointed: Place | null;
  sight: Sighting | null;
  walk: Walk | null;
  advice: string;
}

/** What is pointed at, in words. */
export function SightReport({ pointed, sight, walk, advice }: Props): VNode {
  const { game, ruleset } = useScene();
  const { state } = game;
  const rule = sight?.line.blockers.length === 0 ? ruleText(ruleset, sight.line.rule) : undefined;
  const facts = [
    ...(pointed ? markersAt(state, pointed.position).map(({ label }) => label) : []),
    walk && walkInWords(walk),
    sight && sightInWords(state, sight.line),
    rule?.split(/(?<=\.) /)[0],
  ];
  return (
    <p class="report" role="status" title={rule}>
      {pointed && <strong>{pointed.figure?.name ?? coordinates(pointed.position)} </strong>}
      {pointed ? facts.filter(Boolean).join(' · ') : advice}
    </p>
  );
}
