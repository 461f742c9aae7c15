import type { Game, Position, Result, Seat, TimeControl } from './api';

/** `TARGET_REMOVED`, `moveForward` or `red-team` as it would begin a sentence. */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase()
    .replace(/\bapc\b/, 'APC');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Only certainty is 0% or 100%. */
export function percent(probability: number): string {
  if (probability > 1e-9 && probability < 0.005) return '<1%';
  if (probability >= 0.995 && probability < 1 - 1e-9) return '>99%';
  return `${Math.round(probability * 100)}%`;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function coordinates({ x, y }: Position): string {
  return `${rounded(x)},${rounded(y)}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function playerOf({ player, account, bot }: Seat): string | null {
  return player ?? account ?? (bot && `${inWords(bot)} bot`);
}

const LIST = new Intl.ListFormat('en-GB');

export function listed(names: readonly string[]): string {
  return LIST.format(names);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function timeInWords(time: string): string {
  return new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

function spanInWords(ms: number): string {
  const units = [
    [86_400_000, 'day'],
    [3_600_000, 'hour'],
    [60_000, 'minute'],
  ] as const;
  const [size, unit] = units.find(([each]) => ms % each === 0) ?? [1000, 'second'];
  return counted(rounded(ms / size), unit);
}

export function clockInWords(clock: Partial<TimeControl> | null | undefined): string {
  if (!clock) return 'No clock';
  const { initialMs, incrementMs, perDecisionMs, onTimeout } = clock;
  const parts = [
    initialMs && spanInWords(initialMs),
    incrementMs && `and ${spanInWords(incrementMs)} a turn`,
    perDecisionMs && `${spanInWords(perDecisionMs)} a decision`,
    onTimeout === 'AUTO' && 'then pass',
  ];
  return parts.filter(Boolean).join(', ');
}

type Seated = Pick<Game, 'seats'>;

/** Such as "Ann (Agents)". */
export function seatInWords({ seats }: Seated, seat: string): string {
  const sitter = seats.find((each) => each.seat === seat);
  const player = sitter && playerOf(sitter);
  return player ? `${player} (${inWords(seat)})` : inWords(seat);
}

export function playersOf({ seats }: Seated): string {
  return seats.map((seat) => playerOf(seat) ?? inWords(seat.seat)).join(seats.length === 2 ? ' v ' : ', ');
}

export function isYourMove({ paused, awaiting, yourSeats }: Omit<Game, 'state'>): boolean {
  return !paused && awaiting.some(({ seat }) => yourSeats.includes(seat));
}

export function verdictOf(game: Seated, { outcome, winners }: Result): string {
  if (winners.length > 0) return `Victory for ${listed(winners.map((seat) => seatInWords(game, seat)))}`;
  return outcome === 'DRAW' ? 'A draw' : outcome === 'LOSS' ? 'Defeat' : 'Aborted';
}

/** Null for a reader who did not play one side of a game that somebody won or lost. */
export function ownFateOf(
  { yourSeats }: Pick<Game, 'yourSeats'>,
  { outcome, winners }: Result,
): 'won' | 'lost' | null {
  if (yourSeats.length === 0 || outcome === 'DRAW' || outcome === 'ABORT') return null;
  const won = yourSeats.filter((seat) => winners.includes(seat)).length;
  return won === yourSeats.length ? 'won' : won === 0 ? 'lost' : null;
}

export function waitingForPlayers({ absent, deadline }: NonNullable<Game['checkIn']>): string {
  const time =
    deadline &&
    new Date(deadline).toLocaleString([], { weekday: 'long', hour: 'numeric', minute: '2-digit' });
  return `Waiting for ${listed(absent.map(inWords))} to arrive. No clock runs yet.${time ? ` Whoever is not here by ${time} loses.` : ''}`;
}
