import type { VNode } from 'preact';
import type { SeatRequest, TimeControl } from '../api';
import { SelectField, type Choice } from '../ui/fields';
import type { Fields } from '../ui/form';
import { clockInWords } from '../words';

// The fields that a game, a challenge and a tournament share.

export type Bot = NonNullable<SeatRequest['bot']>;

export const BOTS: readonly Choice<Bot>[] = [
  ['RANDOM', 'Random bot (easy)'],
  ['HEURISTIC', 'Heuristic bot (fair)'],
  ['SEARCH', 'Search bot (hard)'],
];

export function botNamed(name: string): Bot | undefined {
  return BOTS.find(([bot]) => bot === name)?.[0];
}

const MINUTE = 60_000;
/** Time to send the other players their links. The clocks start when all have opened the game. */
const GRACE_MS = 15 * MINUTE;
const CLOCKS: readonly (Partial<TimeControl> | undefined)[] = [
  undefined,
  { initialMs: 10 * MINUTE, incrementMs: 5000 },
  { initialMs: 30 * MINUTE, incrementMs: 10_000 },
  { perDecisionMs: MINUTE, onTimeout: 'AUTO' },
  { perDecisionMs: 24 * 60 * MINUTE },
];

export function ClockField(): VNode {
  return (
    <SelectField
      label="Clock"
      name="clock"
      choices={CLOCKS.map((clock, index) => [String(index), clockInWords(clock)])}
    />
  );
}

export function clockIn(field: Fields): Partial<TimeControl> | undefined {
  const clock = CLOCKS[Number(field('clock'))];
  return clock && { ...clock, graceMs: Math.max(GRACE_MS, clock.perDecisionMs ?? 0) };
}
