import { idSchema, intSchema, labelSchema, named, namedObject, z, type Frozen } from '../../../sdk';
import { factionSchema, type Faction } from '../tables';

export const skillSchema = named(
  'ZeoGenesisSkill',
  'A skill. All that the sheet says of TACTICIAN is that it doubles a Data Relay.',
  // prettier-ignore
  z.enum([
    'TEAM_LEADER', 'TEAM_PLAYER', 'RANKER', 'AMMO_HAULER', 'ENGINEER', 'BODYGUARD', 'SUPPORT_KILLER',
    'ZEO_HUNTER', 'DRONE_CONTROLLER', 'HACKER', 'FLOATER', 'WARPER', 'TACTICIAN',
  ]),
);
export type Skill = z.infer<typeof skillSchema>;

const stat = intSchema(0, 10);

export const PROFILE_FIELDS = {
  id: idSchema.describe('What a figure calls it.'),
  name: labelSchema.describe('For people.'),
  faction: factionSchema,
  modelType: named(
    'ZeoGenesisModelType',
    'What a snapshot chooses among.',
    z.enum(['ZEOFORM', 'SUPPORT', 'STRUCTURE']),
  ),
  drone: z.boolean().describe('Whether a Drone Controller can command it.'),
  speed: intSchema(0, 12).describe('Inches in one move.'),
  target: stat.describe('What an attack die must show to hit it.'),
  armor: stat.describe('Its Armor dice.'),
  melee: stat.describe('Its dice in melee.'),
  defenses: stat.describe('The losses that it survives.'),
  activations: intSchema(0, 4).describe('Its Activation tokens.'),
  impetus: intSchema(0, 4).describe("What it adds to its force's Impetus."),
  cohesion: stat.describe("What it adds to its force's Cohesion."),
  base: z.number().min(0.5).max(4).describe('The width of its base, in inches.'),
  height: z.number().min(0.5).max(8).describe('In inches.'),
  arsenal: z.array(idSchema).max(8).describe('The ids of its weapons.'),
  skills: z.array(skillSchema).max(13).describe('Its skills.'),
  facility: named(
    'ZeoGenesisFacility',
    'A kind of structure.',
    z.enum(['DATA_RELAY', 'RESOURCE_COLLECTOR', 'ENERGY_OUTLET']),
  )
    .nullable()
    .describe('What a structure does.'),
  deployable: z.boolean().describe('Whether a structure is Deployable, and not Static.'),
  damageRating: intSchema(0, 30).describe("A structure's Damage Rating."),
};
export const profileSchema = namedObject('ZeoGenesisProfile', 'The stats of a model.', PROFILE_FIELDS);
export type Profile = Frozen<z.infer<typeof profileSchema>>;
export type Facility = NonNullable<Profile['facility']>;

/** HOUSE: the sheet gives no sizes. */
// prettier-ignore
const BUILDS = {
  zeoform:   { modelType: 'ZEOFORM',   drone: false, base: 2.4, height: 3 },
  support:   { modelType: 'SUPPORT',   drone: false, base: 1.2, height: 1.4 },
  drone:     { modelType: 'SUPPORT',   drone: true,  base: 1,   height: 1 },
  structure: { modelType: 'STRUCTURE', drone: false, base: 2,   height: 2 },
} as const;

type Stats = readonly [number, number, number, number, number, number, number, number];
type Row = readonly [string, string, keyof typeof BUILDS, Stats, readonly string[], readonly Skill[]];

function model(faction: Faction, [id, name, build, stats, arsenal, skills]: Row): Profile {
  const [speed, target, armor, melee, defenses, activations, impetus, cohesion] = stats;
  return {
    id,
    name,
    faction,
    ...BUILDS[build],
    arsenal,
    skills,
    speed,
    target,
    armor,
    melee,
    defenses,
    activations,
    impetus,
    cohesion,
    facility: null,
    deployable: false,
    damageRating: 0,
  };
}

// Speed, Target, Armor, Melee, Defenses, Activation, Impetus, Cohesion
// prettier-ignore
const GUARDCORPS: readonly Row[] = [
  ['stormer-alpha',             'Stormer Alpha', 'zeoform', [6, 5, 5, 3, 3, 2, 1, 3], ['claviger', 'claviger-smart', 'krait'], ['TEAM_LEADER']],
  ['stormer-bravo',             'Stormer Bravo', 'zeoform', [6, 4, 5, 2, 3, 2, 0, 2], ['gulo', 'gulo-smart', 'krait'], []],
  ['stormer-bravo-experienced', 'Stormer Bravo', 'zeoform', [6, 5, 5, 3, 3, 2, 1, 3], ['gulo', 'gulo-smart', 'krait'], []],
  ['trooper',                   'Trooper',       'support', [4, 5, 3, 1, 1, 1, 0, 1], ['sar-79', 'vibro-blade', 'gpg-grenade', 'nanowire'], ['TEAM_PLAYER', 'RANKER']],
  ['tech-ops',                  'Tech Ops',      'support', [6, 5, 2, 2, 1, 1, 0, 2], ['vibro-blade', 'clamp-charge', 'baby-boomer', 'gpg-grenade', 'nanowire'], ['ENGINEER', 'AMMO_HAULER']],
  ['hyane',                     'Hyäne',         'drone',   [6, 6, 2, 2, 1, 1, 0, 0], ['sac-53', 'vibro-blade'], ['BODYGUARD', 'SUPPORT_KILLER']],
];

// prettier-ignore
const PACT: readonly Row[] = [
  // The Amaroq's Impetus and Cohesion follow from the force totals. Its other stats are HOUSE.
  ['amaroq',       'Amaroq',       'zeoform', [7, 5, 5, 4, 3, 2, 2, 4], ['hivestream-chaff', 'hivestream-shatter', 'meson-cannon', 'nanoswarm', 'amaroq-blade'], []],
  ['bokujin',      'Bokujin',      'support', [6, 6, 1, 2, 1, 1, 0, 2], ['rip-pistol', 'utility-blade'], ['DRONE_CONTROLLER', 'HACKER']],
  ['gun-buddy',    'Gun Buddy',    'drone',   [7, 7, 1, 0, 0, 1, 0, 0], ['rip-pistol'], ['FLOATER']],
  ['warper',       'Warper',       'drone',   [7, 7, 1, 0, 0, 1, 0, 0], ['rip-pistol'], ['FLOATER', 'WARPER']],
  ['skerpskutter', 'Skerpskutter', 'support', [6, 7, 3, 2, 1, 2, 1, 1], ['e-shield', 'az-lance', 'discus-grenade', 'hornet-grenade'], ['ZEO_HUNTER', 'SUPPORT_KILLER']],
];

// prettier-ignore
const STRUCTURES = [
  { id: 'data-relay',         name: 'Data Relay',         faction: 'GUARDCORPS', facility: 'DATA_RELAY',         damageRating: 16, deployable: true },
  { id: 'resource-collector', name: 'Resource Collector', faction: 'GUARDCORPS', facility: 'RESOURCE_COLLECTOR', damageRating: 18, deployable: false },
  { id: 'energy-outlet',      name: 'Energy Outlet',      faction: 'PACT',       facility: 'ENERGY_OUTLET',      damageRating: 16, deployable: true },
] as const;

export const PROFILES: readonly Profile[] = [
  ...GUARDCORPS.map((row) => model('GUARDCORPS', row)),
  ...PACT.map((row) => model('PACT', row)),
  ...STRUCTURES.map((row) => ({
    ...model(row.faction, [row.id, row.name, 'structure', [0, 0, 0, 0, 0, 0, 0, 0], [], []]),
    ...row,
  })),
];
