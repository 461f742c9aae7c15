import { named, namedObject, z, type Frozen } from '../../sdk';

export const SEAT = 'marines';
export const SIDES = [SEAT, 'fuzzies'] as const;
export type Side = (typeof SIDES)[number];

export const roleSchema = named(
  'DesertRescueRole',
  'What a figure is. SPECIAL_OPS is the Marine who hides with the Royal.',
  z.enum(['MARINE', 'SPECIAL_OPS', 'ROYAL', 'APC', 'WARRIOR']),
);
export type Role = z.infer<typeof roleSchema>;

/** In Points. */
export const COST = { hex: 0.5, royalHex: 1, climb: 1, attack: 1 } as const;
export const MOST_POINTS = 10;

/** The levels of a step that must be climbed or jumped, and that stops the APC and hand-to-hand fighting. */
export const STEEP = 2;
export const JUMP_WOUNDS_ON = 6;
export const TRENCH_PROTECTION = 2;
export const FLAME_TOKENS = 20;
export const TURNS_PER_EXTRA_WARRIOR = 5;
export const BEST_ROLL = 12;

export const APC = { hexes: 10, bonus: 10, height: 1, tokens: 10, partRange: 1 } as const;

export const APC_WEAPONS = {
  rifle: { cost: 0, dice: 1 },
  cannon: { cost: 1, dice: 2, diceAround: 1 },
} as const;
export const apcWeaponSchema = z.enum(['cannon', 'rifle']);
export type ApcWeapon = z.infer<typeof apcWeaponSchema>;

/** In the order in which the Fuzzies go for them. */
export const partSchema = named(
  'DesertRescueApcPart',
  'A part of the APC that can be hurt.',
  z.enum(['CANNON', 'RIFLE', 'RANGING']),
);
export type Part = z.infer<typeof partSchema>;

export const PARTS = {
  CANNON: { name: 'cannon', key: 'cannon', wounds: 'cannonWounds' },
  RIFLE: { name: 'rifle', key: 'rifle', wounds: 'rifleWounds' },
  RANGING: { name: 'ranging equipment', key: 'ranging', wounds: 'rangingWounds' },
} as const satisfies Record<Part, object>;

/** The wounds that wreck each part. */
export type ApcEndurance = Readonly<Record<(typeof PARTS)[Part]['key'], number>>;
export const APC_ENDURANCE: ApcEndurance = { cannon: 3, rifle: 2, ranging: 10 };

export const weaponSchema = z.object({
  id: z.string().describe('Its id.'),
  name: z.string().optional().describe('Its name, for people.'),
  bonus: z.int().describe('Taken off the target number.'),
  dice: z.int().describe('Damage dice for each hit.'),
  rolls: z.int().describe('Rolls to hit in one attack.'),
  aim: z.int().describe('What each Aim Point is worth.'),
  range: z.int().nullable().describe('Its limit in hexes, if it has one.'),
  flame: z.boolean().describe('Whether it burns along its line, for a token a hex.'),
});
export type Weapon = Frozen<Required<z.infer<typeof weaponSchema>>>;

/** HOUSE: a scenario's `weapons` replace these by id. */
// prettier-ignore
export const WEAPONS: readonly Weapon[] = [
  { id: 'rifle',        name: 'rifle',        bonus: 0,  dice: 1, rolls: 1, aim: 1, range: null, flame: false },
  { id: 'smartgun',     name: 'SmartGun',     bonus: 2,  dice: 1, rolls: 2, aim: 1, range: null, flame: false },
  { id: 'sniper-rifle', name: 'sniper rifle', bonus: 2,  dice: 1, rolls: 1, aim: 2, range: null, flame: false },
  { id: 'flamethrower', name: 'Flamethrower', bonus: 2,  dice: 2, rolls: 1, aim: 1, range: 5,    flame: true },
  { id: 'fuzzy-gun',    name: 'Fuzzy gun',    bonus: -2, dice: 1, rolls: 1, aim: 1, range: null, flame: false },
];

export const profileSchema = namedObject('DesertRescueProfile', 'The numbers of one kind of figure.', {
  points: z.int().describe('For each turn.'),
  endurance: z.int().describe('The wounds that remove it.'),
  needed: z.int().describe('Its target number, hand to hand.'),
  dice: z.int().describe('Its damage dice, hand to hand.'),
  divisor: z.int().describe('Divides that damage, rounding up.'),
});
export type Profile = Frozen<z.infer<typeof profileSchema>>;

/** HOUSE, but for the Special Ops Marine's Points and all the Royal's numbers except his endurance. */
// prettier-ignore
export const PROFILES = {
  marine:     { points: 3, endurance: 6, needed: 7, dice: 1, divisor: 1 },
  specialOps: { points: 4, endurance: 6, needed: 6, dice: 1, divisor: 1 },
  royal:      { points: 2, endurance: 7, needed: 8, dice: 1, divisor: 3 },
  warrior:    { points: 4, endurance: 5, needed: 7, dice: 1, divisor: 1 },
} as const satisfies Record<string, Profile>;
export type Profiles = Readonly<Record<keyof typeof PROFILES, Profile>>;

export const PROFILE_OF = {
  MARINE: 'marine',
  SPECIAL_OPS: 'specialOps',
  ROYAL: 'royal',
  WARRIOR: 'warrior',
} as const satisfies Record<Exclude<Role, 'APC'>, keyof Profiles>;

export const motiveSchema = named(
  'DesertRescueMotive',
  'Why a Fuzzy goes for its target, by point 1 of the doctrine. A manned APC with a working weapon counts as a Marine.',
  z.enum(['ROYAL_IN_SIGHT', 'NEAREST_MARINE', 'NO_ONE_ON_FOOT']),
);
export type Motive = z.infer<typeof motiveSchema>;

export const routeChoiceSchema = named(
  'DesertRescueRouteChoice',
  "What set a Fuzzy's route above the next best.",
  z.enum(['HAND_TO_HAND', 'NEAREST', 'SAFETY', 'COVER', 'TIE']),
);
export type RouteChoice = z.infer<typeof routeChoiceSchema>;

export const ROUTE_CHOICES = {
  HAND_TO_HAND: { point: 2, words: 'to fight hand to hand' },
  NEAREST: { point: 2, words: 'as near as it can get' },
  SAFETY: { point: 3, words: 'keeping clear of known fire' },
  COVER: { point: 3, words: 'taking cover' },
  TIE: { point: 5, words: 'by the first of equal routes' },
} as const satisfies Record<RouteChoice, object>;
