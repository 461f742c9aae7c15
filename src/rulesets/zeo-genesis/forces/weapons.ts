import { idSchema, intSchema, labelSchema, named, namedObject, z, type Frozen } from '../../../sdk';
import { overloadSchema } from '../tables';

const inches = z.number().min(0).max(100);

export const WEAPON_FIELDS = {
  id: idSchema.describe('What actions call it.'),
  name: labelSchema.describe('For people.'),
  roundOf: idSchema.nullable().describe('For a kind of round, the weapon that fires it.'),
  use: named('ZeoGenesisWeaponUse', 'A kind of weapon.', z.enum(['MELEE', 'RANGED', 'PROTOCOL'])),
  attacks: intSchema(0, 12).describe("Its dice. A melee weapon adds them to its bearer's Melee."),
  damage: intSchema(1, 12).describe('What an Armor die must show.'),
  damageType: named(
    'ZeoGenesisDamageType',
    'No figure on the sheet resists either.',
    z.enum(['IMPACT', 'ENERGY']),
  ),
  range: inches.describe('Its Snapshot Range.'),
  minimumRange: inches.describe('For a protocol weapon, how far off its marker must be.'),
  aim: intSchema(0, 5).describe('What Aimed Fire takes off the Target number.'),
  pierce: intSchema(0, 5).describe('The Armor dice that it takes away.'),
  blast: z.number().min(0).max(12).describe('The radius of its Blast, or 0.'),
  overload: overloadSchema.nullable().describe('The System Overload that it gives.'),
  frontArmor: intSchema(0, 5).describe("What it adds to its bearer's Armor, from the front."),
  traits: z
    .array(
      named(
        'ZeoGenesisTrait',
        "A weapon's special rule.",
        z.enum(['SEEKER', 'SATURATE', 'FOCUS', 'SNAPSHOT_ONLY']),
      ),
    )
    .max(4)
    .describe('Its other special rules.'),
};
export const weaponSchema = namedObject('ZeoGenesisWeapon', "A weapon's stat line.", WEAPON_FIELDS);
export type Weapon = Frozen<z.infer<typeof weaponSchema>>;

type Row = readonly [
  string,
  string,
  number,
  number,
  Weapon['damageType'],
  number,
  number,
  number,
  Partial<Weapon>?,
];

function table(use: Weapon['use'], rows: readonly Row[]): Weapon[] {
  const plain = { roundOf: null, minimumRange: 0, blast: 0, overload: null, frontArmor: 0, traits: [] };
  return rows.map(([id, name, attacks, damage, damageType, range, aim, pierce, special]) => ({
    id,
    name,
    use,
    attacks,
    damage,
    damageType,
    range,
    aim,
    pierce,
    ...plain,
    ...special,
  }));
}

// prettier-ignore
export const WEAPONS: readonly Weapon[] = [
  // id                   name                         attacks, damage, range, aim, armor, special rules
  ...table('MELEE', [
    ['krait',              'Krait V-Blade',               2, 7, 'IMPACT',  0, 0, 1],
    ['vibro-blade',        'Vibro blade',                 1, 5, 'IMPACT',  0, 0, 1],
    ['nanowire',           'Nanowire',                    0, 6, 'ENERGY',  0, 0, 1, { overload: 'INHIBIT' }],
    ['clamp-charge',       'Clamp Charge',                1, 7, 'ENERGY',  0, 0, 1, { overload: 'SHOCK' }],
    ['utility-blade',      'Utility Blade',               1, 7, 'ENERGY',  0, 0, 1],
    ['e-shield',           'E-shield',                    1, 5, 'IMPACT',  0, 0, 0, { frontArmor: 1 }],
    // HOUSE: the Amaroq's own blade is lost.
    ['amaroq-blade',       'Amaroq blade',                2, 7, 'IMPACT',  0, 0, 1],
  ]),
  ...table('RANGED', [
    ['gulo',               'TAR-29d Gulo',                5, 7, 'IMPACT', 16, 0, 0],
    ['gulo-smart',         'TAR-29d Gulo (smart rounds)', 5, 7, 'IMPACT', 12, 0, 0, { roundOf: 'gulo', traits: ['SEEKER'] }],
    ['claviger',           'TBR-1 Claviger',              3, 8, 'IMPACT', 16, 1, 1],
    ['claviger-smart',     'TBR-1 Claviger (smart rounds)', 3, 8, 'IMPACT', 12, 1, 1, { roundOf: 'claviger', traits: ['SEEKER'] }],
    ['gpg-grenade',        'GPG Grenade',                 2, 4, 'IMPACT',  6, 0, 0, { blast: 2, traits: ['SNAPSHOT_ONLY'] }],
    ['sar-79',             'SAR-79 Rifle',                4, 5, 'IMPACT', 16, 0, 0],
    ['baby-boomer',        'SCQ-8 Baby Boomer',           2, 6, 'ENERGY',  8, 0, 0, { overload: 'BURN' }],
    ['sac-53',             'SAC-53 Carbine',              5, 4, 'IMPACT', 12, 0, 0],
    ['hivestream-chaff',   'Hivestream (EM chaff)',       3, 7, 'ENERGY', 16, 2, 2, { roundOf: 'hivestream', overload: 'INHIBIT', blast: 2, traits: ['SATURATE'] }],
    ['hivestream-shatter', 'Hivestream (shatter)',        4, 7, 'IMPACT', 16, 2, 0, { roundOf: 'hivestream', overload: 'SHOCK', blast: 2 }],
    ['meson-cannon',       'Meson Cannon',                4, 5, 'ENERGY', 12, 0, 1, { traits: ['FOCUS', 'SATURATE'] }],
    ['rip-pistol',         'RIP Pistol',                  3, 5, 'IMPACT', 12, 0, 0, { overload: 'INHIBIT' }],
    ['discus-grenade',     'Discus Grenade',              2, 5, 'IMPACT',  8, 0, 0, { blast: 1, traits: ['SNAPSHOT_ONLY'] }],
    ['hornet-grenade',     'Hornet Grenade',              2, 6, 'IMPACT', 12, 1, 0, { overload: 'SHOCK' }],
    ['az-lance',           'AZ Lance',                    2, 8, 'ENERGY', 16, 0, 1],
  ]),
  ...table('PROTOCOL', [
    ['nanoswarm',          'NanoSwarm',                   3, 8, 'IMPACT', 20, 0, 1, { minimumRange: 10, blast: 4 }],
  ]),
];
