import type { Game, LogEntry, Position, State } from '../api';
import { listOf, positionOf, recordOf, textOf } from '../json';
import { distance, figureAt } from '../picture/geometry';

// What has just happened, as lines on the board. It goes by the fields that events share: `figure`, `to`, `path`,
// `target` and `point`. A game that names them otherwise still gets a straight line for each figure that has moved.

const MOST_ENTRIES = 30;

export interface Stroke {
  readonly key: string;
  readonly kind: 'move' | 'shot';
  readonly side: string;
  readonly points: readonly Position[];
  /** Its place among the strokes of its entry. */
  readonly order: number;
}

export interface Harm {
  readonly figure: string;
  readonly position: Position;
  readonly isFatal: boolean;
}

/** A check-in, a pause or an offer leaves the board as it was. */
function isPlay({ action, events }: LogEntry): boolean {
  return action !== null || events.some(({ ruleset }) => ruleset !== undefined);
}

/** All that the others have done since the reader's move, or what the reader's figure has. For a spectator, one seat's moves. */
export function episodeOf({ version, yourSeats }: Game, entries: readonly LogEntry[]): LogEntry[] {
  const recent = entries.slice(Math.max(1, version + 1 - MOST_ENTRIES), version + 1);
  const rewound = recent.findLastIndex(({ events }) => events.at(-1)?.type === 'gameRewound');
  const played = recent.slice(rewound + 1).filter(isPlay);
  const last = played.at(-1);
  const isOwn = (entry: LogEntry): boolean => yourSeats.includes(entry.seat ?? '');
  const belongs = (entry: LogEntry): boolean => {
    if (entry === last || !last) return true;
    if (isOwn(last)) return last.action?.figure !== undefined && entry.action?.figure === last.action.figure;
    return yourSeats.length > 0 ? !isOwn(entry) : entry.seat === last.seat;
  };
  return played.slice(played.findLastIndex((entry) => !belongs(entry)) + 1);
}

function placesIn({ figures }: State): Map<string, Position> {
  return new Map(figures.flatMap(({ id, position }) => (position ? [[id, position]] : [])));
}

/** Where the figure that acted last stands or, before any has, the first on the board. */
export function placeOfAction({ version, state }: Game, entries: readonly LogEntry[]): Position | null {
  const places = placesIn(state);
  const actorOf = (entry?: LogEntry): string => entry?.action?.figure ?? '';
  const latest = entries.findLast((entry) => entry.version <= version && places.has(actorOf(entry)));
  return places.get(actorOf(latest)) ?? [...places.values()][0] ?? null;
}

export function traceOf(
  before: State,
  after: State,
  episode: readonly LogEntry[],
): { strokes: Stroke[]; harms: Harm[] } {
  const [starts, ends] = [placesIn(before), placesIn(after)];
  const places = new Map(starts);
  const figures = new Map(after.figures.map((figure) => [figure.id, figure]));
  const strokes = new Map<string, Stroke>();
  const draw = (key: string, kind: Stroke['kind'], id: string, onward: readonly Position[]): void => {
    const [from, to, figure] = [places.get(id), onward.at(-1), figures.get(id)];
    if (!from || !to || !figure || distance(from, to) === 0 || strokes.has(key)) return;
    const order = [...strokes.keys()].filter((other) => parseInt(other) === parseInt(key)).length;
    strokes.set(key, { key, kind, side: figure.side, points: [from, ...onward], order });
  };
  const aim = (version: number, parts: readonly unknown[], actor?: string): void => {
    for (const { figure = actor, target, point } of parts.map(recordOf)) {
      const [shooter, victim] = [figure, target].map((each) => figures.get(textOf(each) ?? ''));
      const mark =
        positionOf(point) ?? (victim?.side === shooter?.side ? undefined : places.get(victim?.id ?? ''));
      if (shooter && mark) draw(`${version} ${shooter.id} ${mark.x} ${mark.y}`, 'shot', shooter.id, [mark]);
    }
  };
  const hasMoved = (id: string): boolean => JSON.stringify(starts.get(id)) !== JSON.stringify(ends.get(id));

  for (const { version, action, events } of episode) {
    const hasDice = events.some(({ type }) => type === 'diceRolled');
    for (const [index, event] of events.entries()) {
      const [id, to] = [textOf(event.figure) ?? '', positionOf(event.to)];
      if (to && hasMoved(id)) {
        draw(`${version} ${index}`, 'move', id, [
          ...listOf(event.path).flatMap((point) => positionOf(point) ?? []),
          to,
        ]);
        places.set(id, to);
      } else if (hasDice) aim(version, [event, ...Object.values(event).flatMap(listOf)], id);
    }
    // An attack that waits for a reaction has had no dice yet.
    if (action && !hasDice) aim(version, [action]);
  }
  for (const [id, end] of ends) draw(`${episode.at(-1)?.version} ${id}`, 'move', id, [end]);

  const harms = before.figures.flatMap(({ id, vitality }) => {
    const [now, position] = [figures.get(id), ends.get(id) ?? places.get(id)];
    const isHurt = now && now.status !== 'HIDDEN' && now.vitality < vitality;
    // A burst where one fell would seem to be on whoever has stepped into its place.
    const isTaken = !ends.has(id) && position && figureAt(after, position);
    return isHurt && position && !isTaken ? { figure: id, position, isFatal: now.status === 'REMOVED' } : [];
  });
  return { strokes: [...strokes.values()], harms };
}
