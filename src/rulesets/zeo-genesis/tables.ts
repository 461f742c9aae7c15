import { named, namedObject, z } from '../../sdk';

export const D10 = 10;

export const modeSchema = named(
  'ZeoGenesisActivationMode',
  'What an activation may hold.',
  z.enum(['RUN_AND_GUN', 'AIMED_FIRE', 'CHARGE', 'FIGHT']),
);
export type Mode = z.infer<typeof modeSchema>;

export const modeActionsSchema = namedObject(
  'ZeoGenesisModeActions',
  'The actions that an activation mode grants.',
  {
    mode: modeSchema,
    moves: z.int().describe('Its move actions.'),
    shots: z.int().describe('Its shoot actions.'),
    melees: z.int().describe('Its melee actions.'),
  },
);
export type ModeActions = Readonly<z.infer<typeof modeActionsSchema>>;

// prettier-ignore
export const MODES: readonly ModeActions[] = [
  { mode: 'RUN_AND_GUN', moves: 2, shots: 1, melees: 0 },
  { mode: 'AIMED_FIRE',  moves: 0, shots: 1, melees: 0 },
  { mode: 'CHARGE',      moves: 2, shots: 1, melees: 1 },
  { mode: 'FIGHT',       moves: 2, shots: 0, melees: 1 },
];

export const actionKindSchema = named(
  'ZeoGenesisActionKind',
  'One of the actions that an activation mode grants.',
  z.enum(['MOVE', 'SHOOT', 'MELEE']),
);
export type ActionKind = z.infer<typeof actionKindSchema>;

export const spendSchema = named(
  'ZeoGenesisSpend',
  "How a figure pays to activate or react: with its own token, or with a point of its force's Impetus.",
  z.enum(['TOKEN', 'IMPETUS']),
);

/** What each way of paying costs, as a hint says it. */
export const PRICES = { TOKEN: { cost: 1, unit: 'token' }, IMPETUS: { cost: 1, unit: 'Impetus' } } as const;
export type Spend = z.infer<typeof spendSchema>;

export const reactionSchema = named(
  'ZeoGenesisReaction',
  "An answer to an enemy's action.",
  z.enum(['DODGE', 'COUNTERFIRE', 'HUNKER_DOWN', 'BRACE', 'COUNTERATTACK', 'PARRY', 'EVADE']),
);
export type Reaction = z.infer<typeof reactionSchema>;

export const REACTIONS_TO: Readonly<Record<'ranged' | 'melee' | 'approach', readonly Reaction[]>> = {
  ranged: ['DODGE', 'COUNTERFIRE', 'HUNKER_DOWN'],
  melee: ['COUNTERATTACK', 'PARRY', 'EVADE'],
  approach: ['DODGE', 'COUNTERFIRE', 'BRACE'],
};

/** These hold for the rest of the activation that they answer. */
export const LASTING_REACTIONS: readonly Reaction[] = ['HUNKER_DOWN', 'BRACE', 'EVADE'];

export const mannerSchema = named(
  'ZeoGenesisAttackManner',
  'How an attack is made. PROTOCOL is a protocol weapon landing on its marker.',
  z.enum(['SNAPSHOT', 'AIMED', 'MELEE', 'PROTOCOL']),
);
export type Manner = z.infer<typeof mannerSchema>;

export const overloadSchema = named(
  'ZeoGenesisOverload',
  'A System Overload token.',
  z.enum(['INHIBIT', 'SHOCK', 'BURN']),
);
export type Overload = z.infer<typeof overloadSchema>;

export const edgeSchema = named(
  'ZeoGenesisEdge',
  "A force's own edge of the table or, with corner deployment, its corner.",
  z.enum(['NORTH', 'EAST', 'SOUTH', 'WEST', 'NORTH_EAST', 'SOUTH_EAST', 'SOUTH_WEST', 'NORTH_WEST']),
);
export type Edge = z.infer<typeof edgeSchema>;

export const factionSchema = named(
  'ZeoGenesisFaction',
  'Whose Combat Die is rolled.',
  z.enum(['GUARDCORPS', 'PACT']),
);
export type Faction = z.infer<typeof factionSchema>;

export const combatResultSchema = named(
  'ZeoGenesisCombatResult',
  'A face of a Combat Die.',
  z.enum(['NO_EFFECT', 'UNDER_FIRE', 'KNOCKBACK', 'SHRAPNEL', 'SHOCKWAVE', 'IGNITION', 'NOVA', 'MALWARE']),
);
export type CombatResult = z.infer<typeof combatResultSchema>;

// prettier-ignore
const COMBAT_DICE: readonly ({ from: number } & Record<Faction, CombatResult>)[] = [
  { from: 10, GUARDCORPS: 'SHOCKWAVE',  PACT: 'MALWARE' },
  { from: 8,  GUARDCORPS: 'SHRAPNEL',   PACT: 'NOVA' },
  { from: 6,  GUARDCORPS: 'KNOCKBACK',  PACT: 'IGNITION' },
  { from: 2,  GUARDCORPS: 'UNDER_FIRE', PACT: 'UNDER_FIRE' },
];

export function combatResultOf(faction: Faction, face: number): CombatResult {
  return COMBAT_DICE.find(({ from }) => face >= from)?.[faction] ?? 'NO_EFFECT';
}

interface CombatEffect {
  readonly defenseDown?: true;
  readonly overload?: Overload;
  readonly cohesion?: number;
  readonly knockback?: true;
  readonly losesToken?: true;
}

// prettier-ignore
export const COMBAT_EFFECTS: Readonly<Record<CombatResult, CombatEffect>> = {
  SHOCKWAVE:  { defenseDown: true, overload: 'SHOCK' },
  SHRAPNEL:   { defenseDown: true },
  KNOCKBACK:  { knockback: true },
  MALWARE:    { overload: 'INHIBIT', losesToken: true },
  NOVA:       { defenseDown: true },
  IGNITION:   { overload: 'BURN' },
  UNDER_FIRE: { cohesion: 1 },
  NO_EFFECT:  {},
};

/** What is added to the Target number. */
export const TARGET_MODS = {
  obscured: 1,
  whollyCovered: -2,
  higherElevation: -1,
  overloaded: -1,
  droppedDown: -1,
  rearArc: -1,
  rangedWeaponInMelee: 1,
  evading: 2,
} as const;
export const TARGET_BOUNDS = { lowest: 2, highest: 10 } as const;

/** What is added to the Armor dice. */
export const ARMOR_MODS = {
  rearArc: -1,
  overloaded: -1,
  charged: -1,
  braced: 2,
  hunkeredDown: 2,
  hunkeredBehindTerrain: 3,
} as const;

/** In inches. */
export const DISTANCES = { standOff: 2, warper: 6, reinforcement: 9, outletBurst: 3, knockback: 5 } as const;

/** What a D10 must show. */
export const NEEDED = { repair: 8, hack: 10, protocolDenied: 6 } as const;

export const REAR_ARC = 90;
export const OUTLET_BONUS = 1;
export const MOST_ASSIGNED = { teamPlayers: 3, drones: 4 } as const;
