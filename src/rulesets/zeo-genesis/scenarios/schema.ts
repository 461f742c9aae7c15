import {
  facingSchema,
  idSchema,
  intSchema,
  labelSchema,
  listSchema,
  pointSchema,
  scenarioHead,
  tableSchema,
  z,
  type Frozen,
} from '../../../sdk';
import { DEFAULT_OPTIONS, OPTION_FIELDS, type Options } from '../options';
import { PROFILE_FIELDS, PROFILES, type Profile } from '../forces/profiles';
import { campaignSchema } from '../state';
import { edgeSchema, overloadSchema } from '../tables';
import { WEAPON_FIELDS, WEAPONS, type Weapon } from '../forces/weapons';

const MOST = { models: 60, objectives: 8, statLines: 60 } as const;

const forceSchema = z.strictObject({
  seat: idSchema.describe("The seat's name."),
  edge: edgeSchema.optional().describe('Fixes its edge or corner, and the opposite one for the enemy.'),
  cohesion: intSchema(1, 600).optional().describe('To start with less than its full Cohesion.'),
  impetus: intSchema(0, 20).optional().describe("To start with another pool than its figures'."),
  regroups: intSchema(0, 50).optional().describe('The Regroups that it has taken already.'),
});

const objectiveSchema = z.strictObject({
  id: idSchema.describe('What actions call it.'),
  name: labelSchema.optional().describe('For people. By default, "Objective" and its id.'),
  position: pointSchema,
  securedBy: idSchema.optional().describe('The seat that holds it at the start.'),
  structure: idSchema.optional().describe('A structure that stands on it at the start.'),
});

const figureSchema = z.strictObject({
  id: idSchema.describe('What actions call it.'),
  side: idSchema.describe('Its seat.'),
  profile: idSchema.describe("One of the sheet's profiles, or of `profiles`."),
  name: labelSchema.optional().describe("For people. By default, its profile's name."),
  arsenal: PROFILE_FIELDS.arsenal.optional().describe("Weapons in place of its profile's."),
  skills: PROFILE_FIELDS.skills.optional().describe("Skills in place of its profile's."),
  leader: idSchema.optional().describe('The Team Leader or Drone Controller that it is assigned to.'),
  position: pointSchema.optional().describe('Without one, it is deployed.'),
  facing: facingSchema(1).optional().describe('By default, towards the centre of the table.'),
  status: z.enum(['RESERVE', 'REMOVED']).optional().describe('To start as a reinforcement, or out of play.'),
  defenses: PROFILE_FIELDS.defenses.optional().describe('The Defenses that it has left.'),
  tokens: PROFILE_FIELDS.activations.optional().describe('The Activation tokens that it has left.'),
  overloads: z.array(overloadSchema).max(10).optional().describe('Its System Overloads, oldest first.'),
  lockOn: z
    .strictObject({ weapon: idSchema, point: pointSchema })
    .optional()
    .describe('A marker that it has placed.'),
});

const like = idSchema
  .optional()
  .describe("The sheet's stat line that this one changes. By default, that of the same id.");

export const scenarioSchema = z.strictObject({
  ...scenarioHead('zeo-genesis'),
  table: tableSchema,
  forces: z.array(forceSchema).length(2),
  objectives: listSchema(objectiveSchema, MOST.objectives),
  figures: z.array(figureSchema).max(MOST.models).describe('Zeoforms, Supports and structures.'),
  profiles: z
    .array(z.strictObject(PROFILE_FIELDS).partial().extend({ id: idSchema, like }))
    .max(MOST.statLines)
    .optional(),
  weapons: z
    .array(z.strictObject(WEAPON_FIELDS).partial().extend({ id: idSchema, like }))
    .max(MOST.statLines)
    .optional(),
  campaign: campaignSchema.optional(),
  options: z.strictObject(OPTION_FIELDS).partial().default({}),
});
export type Scenario = Frozen<z.output<typeof scenarioSchema>>;
export type ScenarioDocument = z.input<typeof scenarioSchema> & { name: string };
export type ScenarioFigure = Scenario['figures'][number];

type Change<T> = Partial<T> & { readonly id: string; readonly like?: string };

function changed<T extends object>(original: T, change: Partial<T>): T {
  const given = Object.entries(change).filter(([key, value]) => key in original && value !== undefined);
  return { ...original, ...Object.fromEntries(given) };
}

/** The sheet's stat lines, with a scenario's changes and additions. One that is like none of them is left out. */
function overlay<T extends { readonly id: string }>(
  sheet: readonly T[],
  changes: readonly Change<T>[],
): Map<string, T> {
  const lines = new Map(sheet.map((line) => [line.id, line]));
  for (const change of changes) {
    const original = sheet.find(({ id }) => id === (change.like ?? change.id));
    if (original) lines.set(change.id, changed(original, change));
  }
  return lines;
}

export function profilesIn({ profiles = [] }: Scenario): Map<string, Profile> {
  return overlay(PROFILES, profiles);
}

export function weaponsIn({ weapons = [] }: Scenario): Map<string, Weapon> {
  return overlay(WEAPONS, weapons);
}

export function optionsIn({ options }: Scenario): Options {
  return changed(DEFAULT_OPTIONS, options);
}
