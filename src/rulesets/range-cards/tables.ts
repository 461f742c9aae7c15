import {
  idSchema,
  inchesSchema,
  intSchema,
  inWords as inLowerCase,
  labelSchema,
  LIMITS,
  named,
  z,
  type Frozen,
} from '../../sdk';

export const stanceSchema = named(
  'RangeCardsStance',
  'How a figure holds itself.',
  z.enum(['STANDING', 'KNEELING', 'PRONE']),
);
export type Stance = z.infer<typeof stanceSchema>;

export const fireModeSchema = named(
  'RangeCardsFireMode',
  'How many rounds a shot fires.',
  z.enum(['SINGLE', 'THREE_ROUND', 'AUTO']),
);
export type FireMode = z.infer<typeof fireModeSchema>;

export const gearKindSchema = named(
  'RangeCardsGearKind',
  'What an item is for. OTHER only weighs.',
  z.enum(['BACKPACK', 'MAGAZINE', 'CS_GRENADE', 'FIRST_AID_KIT', 'CROWBAR', 'OTHER']),
);
export type GearKind = z.infer<typeof gearKindSchema>;

export const openingStateSchema = named(
  'RangeCardsOpeningState',
  'How a door or a window stands. OPEN and BROKEN ones stop nothing.',
  z.enum(['CLOSED', 'LOCKED', 'OPEN', 'BROKEN']),
);
export type OpeningState = z.infer<typeof openingStateSchema>;

/** The kinds of terrain that open. */
export const OPENING_KINDS: readonly string[] = ['DOOR', 'WINDOW'];

// The sheet's numbers.

export const FULL_POINTS = 10;
export const ACTION_COST = 1;
export const MOVEMENT_SHARE = 1 / 2;
/** For each space. A kneeling figure cannot move. */
export const MOVE_COST = { STANDING: 1, PRONE: 3 } as const;
export const CLIMB_COST = 2;
export const TURN_COST = { STANDING: 0, KNEELING: 1, PRONE: 2 } as const;
export const AIM_BONUS = 1;
export const SNAPSHOT_PENALTY = 1;
/** In inches. */
export const RANGE_GRACE = 1 / 8;

// Ours. A scenario can replace each of them.

/** In AP. The sheet's backpack, with a grenade, two magazines and a kit, comes to its 3. */
export const WEIGHT: Readonly<Record<GearKind, number>> = {
  BACKPACK: 1,
  MAGAZINE: 0.5,
  CS_GRENADE: 0.5,
  FIRST_AID_KIT: 0.5,
  CROWBAR: 1,
  OTHER: 1,
};

export const WEAPON_FIELDS = {
  id: idSchema.describe("The weapon's id."),
  name: labelSchema.optional().describe('For people. Left out: its id, in words.'),
  range: intSchema(1, 100).describe('In cards.'),
  toHit: intSchema(1, 6).describe('What each round must roll on 1D6.'),
  damage: intSchema(1, 20).describe('For each hit.'),
  cost: intSchema(1, FULL_POINTS).describe('The AP of a shot.'),
  magazine: intSchema(1, 200).describe('The rounds that it holds.'),
  fireModes: z.array(fireModeSchema).min(1).max(3).describe('Its fire modes. It starts in the first.'),
  burst: intSchema(1, 12).describe('The rounds of a shot in AUTO.'),
};
export type Weapon = Frozen<z.infer<z.ZodObject<typeof WEAPON_FIELDS>>>;

// prettier-ignore
export const WEAPONS: readonly Weapon[] = [
  { id: 'pistol',       range: 2, toHit: 4, damage: 1, cost: 1, magazine: 8,  burst: 1, fireModes: ['SINGLE'] },
  { id: 'smg',          range: 3, toHit: 4, damage: 1, cost: 1, magazine: 15, burst: 5, fireModes: ['THREE_ROUND', 'AUTO'] },
  { id: 'rifle',        range: 6, toHit: 4, damage: 1, cost: 2, magazine: 12, burst: 6, fireModes: ['SINGLE', 'THREE_ROUND', 'AUTO'] },
  { id: 'scoped-rifle', range: 9, toHit: 3, damage: 3, cost: 3, magazine: 5,  burst: 1, fireModes: ['SINGLE'] },
];

export const OPTION_FIELDS = {
  rounds: intSchema(1, LIMITS.turns).default(8).describe('The last round.'),
  space: inchesSchema(1, 6).default(3.5).describe("A card's length, in inches."),
  baseSize: inchesSchema(0.5, 3).default(1).describe('The width of every base, in inches.'),
  standingHeight: inchesSchema(0.1, 6).default(1.4).describe('In inches.'),
  kneelingHeight: inchesSchema(0.1, 6).default(0.9).describe('In inches.'),
  proneHeight: inchesSchema(0.1, 6).default(0.4).describe('In inches.'),
  obscuredPenalty: intSchema(0, 5).default(1).describe('Taken from each roll to hit an obscured target.'),
  throwRange: intSchema(1, 20).default(3).describe('In cards.'),
  gasRadius: inchesSchema(0.5, 12).default(3.5).describe('In inches.'),
  gasRounds: intSchema(1, 10)
    .default(2)
    .describe('The rounds that a cloud lasts, with the one that it is thrown in.'),
  gasCost: intSchema(0, FULL_POINTS).default(2).describe('The AP lost by starting in a cloud.'),
  crowbarToHit: intSchema(1, 6).default(4).describe('What a swing must roll on 1D6.'),
  crowbarDamage: intSchema(1, 20).default(2).describe('For a swing that hits.'),
  firstAid: intSchema(1, 20).default(3).describe('The health that a kit gives back.'),
  pickUpRange: inchesSchema(0, 6)
    .default(1)
    .describe('How far from its base a figure can pick gear up, in inches.'),
};
export type Options = Frozen<z.infer<z.ZodObject<typeof OPTION_FIELDS>>>;

export function heightOf(options: Options, stance: Stance): number {
  if (stance === 'STANDING') return options.standingHeight;
  return stance === 'KNEELING' ? options.kneelingHeight : options.proneHeight;
}

export function roundsOf(weapon: Weapon, mode: FireMode): number {
  return { SINGLE: 1, THREE_ROUND: 3, AUTO: weapon.burst }[mode];
}

/** The whole spaces that cover a distance. Thousandths of an inch are exact, where inches are not. */
export function spacesIn({ space }: Options, inches: number): number {
  return Math.max(0, Math.ceil(Math.round(inches * 1000) / Math.round(space * 1000)));
}

export function cardsIn(options: Options, inches: number): number {
  return spacesIn(options, inches - RANGE_GRACE);
}

/** A keyword or an id as plain words: THREE_ROUND is "three round". */
export function inWords(keyword: string): string {
  const words = inLowerCase(keyword);
  return /^(cs|smg)\b/.test(words) ? words.replace(/^\w+/, (letters) => letters.toUpperCase()) : words;
}
