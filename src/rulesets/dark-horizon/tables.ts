import { inWords, named, z, type Frozen } from '../../sdk';

export const SIDES = ['agents', 'corpguard'] as const;
export type Side = (typeof SIDES)[number];

/** As they read after "the". */
export const SIDE_NAMES: Readonly<Record<Side, string>> = { agents: 'agents', corpguard: 'CorpGuard' };

export const IMPULSES_PER_TURN = 15;
export const POINTS_PER_IMPULSE = 1;

/** For each number of action points, the impulses in which it acts. */
export const IMPULSE_TABLE: Readonly<Record<string, readonly number[]>> = {
  8: [1, 3, 5, 7, 9, 11, 13, 15],
  13: [1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 15],
};

export const impulseRowSchema = z.object({
  actionPoints: z.int().describe('A number of action points.'),
  impulses: z.array(z.int()).describe('The impulses in which it acts.'),
});
export type ImpulseRow = Frozen<z.infer<typeof impulseRowSchema>>;

/** A state holds rows, since JavaScript would order these keys as numbers, and canonical JSON orders them as text. */
export function impulseRows(table: typeof IMPULSE_TABLE): ImpulseRow[] {
  return Object.entries(table).map(([points, impulses]) => ({ actionPoints: Number(points), impulses }));
}

export const COST = { move: 1, turn: 0.5, door: 0.5, fire: 0.5, snapFire: 0, closeCombat: 1 } as const;

export const modSchema = named('DarkHorizonMod', 'A cybermod.', z.enum(['SERVOS', 'TARGETING_EYE', 'TMA']));
export type Mod = z.infer<typeof modSchema>;

export const profileSchema = z.object({
  id: z.string().describe('Its id.'),
  toHit: z.int().describe('The to-hit factor.'),
  hits: z.string().describe('Hits for each shot: a number, or dice.'),
  damage: z.int().describe('For each hit.'),
  range: z.int().describe('In squares.'),
});
export type Weapon = Frozen<z.infer<typeof profileSchema>>;

export const WEAPONS: readonly Weapon[] = [
  { id: 'shotgun', toHit: 9, hits: '1', damage: 3, range: 4 },
  { id: 'smg', toHit: 8, hits: '1D2+1', damage: 2, range: 6 },
];

export function weaponName(id: string): string {
  return id === 'smg' ? 'SMG' : inWords(id);
}

export const HITS_PATTERN = /^(?:([1-9])[dD]([2-9]|10)(?:\+(\d))?|([1-9]\d?))$/;

/** A weapon's hits as `dice` D `sides` + `plus`. */
export function hitsOf(weapon: Pick<Weapon, 'hits'>): { dice: number; sides: number; plus: number } {
  const [, dice = 0, sides = 0, plus, fixed = 0] = HITS_PATTERN.exec(weapon.hits) ?? [];
  return { dice: Number(dice), sides: Number(sides), plus: Number(plus ?? fixed) };
}

export const FIRE_MODS = {
  targetingEye: 2,
  snapFire: -2,
  veryShortRange: 2,
  beyondRange: -2,
  twiceRange: -3,
  stray: -1,
} as const;

export const LOCATIONS = ['head', 'leftArm', 'rightArm', 'torso', 'leftLeg', 'rightLeg'] as const;
export type Location = (typeof LOCATIONS)[number];
export type Damage = Record<Location | 'overall', number>;

/** By the total of 2D6. */
export const HIT_LOCATIONS: Readonly<Record<number, Location>> = {
  2: 'head',
  3: 'rightArm',
  4: 'rightLeg',
  5: 'leftLeg',
  6: 'torso',
  7: 'torso',
  8: 'torso',
  9: 'rightLeg',
  10: 'leftLeg',
  11: 'leftArm',
  12: 'head',
};

// prettier-ignore
const CAPACITY: Readonly<Record<'plain' | 'servos', Readonly<Damage>>> = {
  plain:  { head: 2, leftArm: 3, rightArm: 3, torso: 6, leftLeg: 4, rightLeg: 4, overall: 10 },
  servos: { head: 3, leftArm: 4, rightArm: 4, torso: 7, leftLeg: 5, rightLeg: 5, overall: 14 },
};

export function capacityWith(mods: readonly Mod[]): Readonly<Damage> {
  return mods.includes('SERVOS') ? CAPACITY.servos : CAPACITY.plain;
}

export const MOVES = ['SWING', 'CHOP', 'HIGH_KICK', 'LOW_KICK', 'BLOCK', 'SIDESTEP'] as const;
export const RESPONSES = [...MOVES, 'TURN_TO_FACE'] as const;
export const moveSchema = named('DarkHorizonMove', 'An offense or a defense in close combat.', z.enum(MOVES));
export const responseSchema = named('DarkHorizonResponse', "A defender's answer.", z.enum(RESPONSES));
export type Move = (typeof MOVES)[number];
export type Response = (typeof RESPONSES)[number];

export interface Offense {
  readonly limb: 'HAND' | 'FOOT';
  readonly stoppedBy: Move;
  readonly stoppedOn: readonly number[];
}

export const OFFENSES: Readonly<Partial<Record<Response, Offense>>> = {
  SWING: { limb: 'HAND', stoppedBy: 'BLOCK', stoppedOn: [1, 2, 3] },
  CHOP: { limb: 'HAND', stoppedBy: 'BLOCK', stoppedOn: [4, 5, 6] },
  HIGH_KICK: { limb: 'FOOT', stoppedBy: 'SIDESTEP', stoppedOn: [1, 2, 3] },
  LOW_KICK: { limb: 'FOOT', stoppedBy: 'SIDESTEP', stoppedOn: [4, 5, 6] },
};

/** By the face of 1D6. */
export const BLOW_DAMAGE: Readonly<Record<number, number>> = { 1: 1, 2: 1, 3: 1, 4: 1, 5: 2, 6: 2 };
export const SERVOS_DAMAGE = 1;
