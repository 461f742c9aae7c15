import { idSchema, intSchema, named, namedObject, z, type Frozen } from '../../sdk';

const inches = z.number().min(0).max(36);
const face = intSchema(0, 10);
const count = intSchema(1, 8);

export const OPTION_FIELDS = {
  firstPlayer: idSchema.nullable().describe('The seat that deploys and goes first. Null rolls for it.'),
  deployment: named('ZeoGenesisDeployment', 'Where the forces start.', z.enum(['EDGES', 'CORNERS'])),
  deploymentGap: inches.describe(
    'How far a base must start from the centre line or, with corners, the centre.',
  ),
  useCohesion: z.boolean().describe('Whether a force breaks when its Cohesion is gone.'),
  useImpetus: z.boolean().describe('Whether the forces have Impetus.'),
  useObjectives: z.boolean().describe('Whether the objectives are on the table.'),
  objectivesToWin: count.nullable().describe('The secured objectives that win during a Regroup.'),
  fortifiedToWin: count
    .nullable()
    .describe('The secured objectives with structures that win during a Regroup.'),
  demolitionWins: z.boolean().describe("Whether destroying all the enemy's structures wins."),
  structures: named(
    'ZeoGenesisStructurePlacing',
    'When structures are placed.',
    z.enum(['AS_LISTED', 'ALL_DEPLOYABLE', 'ALL_STATIC']),
  ),
  structureLimit: count.nullable().describe('How many of its structures a force may place.'),
  protocolPermission: z.boolean().describe('Whether a die may deny the use of protocol weapons.'),
  regroupQuota: intSchema(0, 50)
    .nullable()
    .describe('The Regroups that a side may take before it plays out.'),
  regroupLimit: intSchema(1, 50).describe('HOUSE: the Regroup of one side at which the game is decided.'),
  frontArc: intSchema(2, 270).multipleOf(2).describe('HOUSE: the width of the front arc, in degrees.'),
  elevation: z.number().min(0.1).max(12).describe('HOUSE: the inches that count as a higher elevation.'),
  siteWidth: inches.describe("HOUSE: the width of an objective's site."),
  secureWithin: inches.describe(
    "HOUSE: how near the edge of an objective's site a figure must be to secure it.",
  ),
  contestWithin: inches.describe('HOUSE: how near it an enemy must be to prevent that.'),
  burnUpTo: face.describe('HOUSE: the highest face on which Burn costs a Defense.'),
  fallShockUpTo: face.describe('HOUSE: the highest face on which a fall gives Shock.'),
  focusDamage: intSchema(0, 5).describe('HOUSE: what Focus adds to Damage.'),
};
export const optionsSchema = namedObject('ZeoGenesisOptions', 'How a scenario is played and won.', {
  ...OPTION_FIELDS,
  siteWidth: OPTION_FIELDS.siteWidth.default(2),
});
export type Options = Frozen<z.infer<typeof optionsSchema>>;

export const DEFAULT_OPTIONS: Options = {
  firstPlayer: null,
  deployment: 'EDGES',
  deploymentGap: 12,
  useCohesion: true,
  useImpetus: true,
  useObjectives: true,
  objectivesToWin: null,
  fortifiedToWin: null,
  demolitionWins: false,
  structures: 'AS_LISTED',
  structureLimit: null,
  protocolPermission: false,
  regroupQuota: null,
  regroupLimit: 12,
  frontArc: 180,
  elevation: 1,
  siteWidth: 2,
  secureWithin: 1,
  contestWithin: 3,
  burnUpTo: 3,
  fallShockUpTo: 5,
  focusDamage: 2,
};
