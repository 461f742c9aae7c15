import {
  enemiesOf as modelsAgainst,
  intSchema,
  known,
  named,
  namedObject,
  positionSchema,
  theFirst,
  z,
  type BaseFigure,
  type Frozen,
  type Place,
  type StateWith,
  type Table,
} from '../../sdk';
import { answerSchema, type Answer, type Frame, type FrameOf } from './frames';
import type { Options } from './options';
import type { Profile, Skill } from './forces/profiles';
import { edgeSchema, modeSchema, overloadSchema, type Mode, type ModeActions, type Reaction } from './tables';
import type { Weapon } from './forces/weapons';

export const stageSchema = named(
  'ZeoGenesisStage',
  'How far a game has come.',
  z.enum(['EDGES', 'DEPLOYMENT', 'BATTLE']),
);

export const forceSchema = namedObject('ZeoGenesisForce', 'What a side has apart from its models.', {
  seat: z.string().describe('Its seat.'),
  edge: edgeSchema.nullable().describe('Its own edge or corner. Null until the First Player has chosen.'),
  cohesion: z.int().describe('Its Force Cohesion.'),
  fullCohesion: z.int().describe('The most Cohesion that it can have.'),
  impetus: z.int().describe('The Impetus points in its pool.'),
  regroups: z.int().describe('The Regroups that it has taken.'),
});

export const objectiveSchema = namedObject('ZeoGenesisObjective', 'An objective marker.', {
  id: z.string().describe('Its id.'),
  position: positionSchema,
  securedBy: z.string().nullable().describe('The seat that holds it.'),
  structure: z.string().nullable().describe('The structure that stands on it.'),
  name: z.string().optional().describe('Its name, for people.'),
  radius: z.number().optional().describe('The radius of its marker on the board, in inches.'),
});

export const activationSchema = namedObject('ZeoGenesisActivation', 'An activation that is under way.', {
  figure: z.string().describe('The active figure.'),
  mode: modeSchema,
  moves: z.int().describe('The move actions left.'),
  shots: z.int().describe('The shoot actions left.'),
  melees: z.int().describe('The melee actions left, without those that a Fight can trade moves for.'),
  weaponsUsed: z.array(z.string()).describe('The weapons that it has used.'),
  mustFight: z.array(z.string()).describe('The enemies that it began in contact with, until it attacks one.'),
  moved: z.boolean().describe('Whether it has moved.'),
  dropped: z.boolean().describe('Whether it has dropped from a higher elevation.'),
  energized: z.boolean().describe('Whether it activated at an Energy Outlet.'),
  commanding: z.boolean().describe('Whether it has commanded its drones.'),
  landing: z.boolean().describe('Whether its protocol weapon is about to land.'),
  guards: z.array(answerSchema).describe("The enemy's reactions that last as long as it does."),
  stopped: z
    .boolean()
    .default(false)
    .describe('Whether Counterfire has stopped it, so that it moves no more.'),
  closingOn: z
    .array(z.string())
    .nullable()
    .default(null)
    .describe('The enemies that every move of its Charge has ended nearer to. Null before the first.'),
});

export const lockOnSchema = namedObject('ZeoGenesisLockOn', "A protocol weapon's marker.", {
  weapon: z.string().describe('The weapon.'),
  point: positionSchema,
});

export const campaignSchema = named(
  'ZeoGenesisCampaign',
  "A game's place in the campaign.",
  z.strictObject({
    chapter: intSchema(1, 3).describe('1 for the duel, 2 for Patrol Clash, 3 for Secure Victory.'),
    bravoWonDuel: z.boolean().describe('Whether Bravo won the duel that this game follows.'),
  }),
);

/** The fields of a figure that its view shows as they are. */
export const OWN_FIELDS = {
  profile: z.string().describe("The id of one of the state's `modelProfiles`."),
  arsenal: z.array(z.string()).describe("The ids of its weapons, among the state's `weaponProfiles`."),
  defenses: z.int().describe('The Defenses that it has left.'),
  tokens: z.int().describe('The Activation tokens that it has left.'),
  overloads: z.array(overloadSchema).describe('Its System Overloads, oldest first.'),
  lockOn: lockOnSchema.nullable(),
  reinforcement: z.boolean().describe('Whether it has returned as a Ranker.'),
};

/** The same, of the state. */
export const PLAY_FIELDS = {
  stage: stageSchema,
  firstPlayer: z.string().describe('The seat that deploys and goes first.'),
  turnOf: z.string().describe('The seat whose turn it is, though the other may be the one to answer.'),
  turnSpent: z.boolean().describe('Whether it has activated or regrouped in this turn.'),
  protocolDenied: z.boolean().describe('Whether protocol weapons are denied.'),
  forces: z.array(forceSchema).describe('The two sides.'),
  followers: z
    .array(z.string())
    .describe('The Team Players and drones that may still activate in this turn.'),
};

export interface Setup {
  readonly table: Table;
  readonly profiles: ReadonlyRecord<Profile>;
  readonly weapons: ReadonlyRecord<Weapon>;
  readonly modes: readonly ModeActions[];
  readonly lastingReactions: readonly Reaction[];
  readonly options: Options;
  readonly campaign: Frozen<z.infer<typeof campaignSchema>> | null;
}
type ReadonlyRecord<T> = Readonly<Record<string, T>>;

/** A model of any type, structures included. */
export interface WritableFigure extends BaseFigure, Writable<z.ZodObject<typeof OWN_FIELDS>> {
  position: Place | null;
  skills: readonly Skill[];
  /** The Team Leader or Drone Controller that it is assigned to. */
  leader: string | null;
}

type Writable<Schema extends z.ZodType> = {
  -readonly [K in keyof z.infer<Schema>]: Frozen<z.infer<Schema>[K]>;
};

export interface WritableState extends StateWith<typeof PLAY_FIELDS, Setup, WritableFigure> {
  objectives: Required<Writable<typeof objectiveSchema>>[];
  activation: Writable<typeof activationSchema> | null;
  stack: Frame[];
}

export type State = Frozen<WritableState>;
export type Figure = Frozen<WritableFigure>;
export type Force = State['forces'][number];
export type Objective = State['objectives'][number];
export type Activation = NonNullable<State['activation']>;

export function profileOf(state: State, figure: Figure): Profile {
  return known(state.setup.profiles[figure.profile], 'such profile');
}

export function weaponOf(state: State, id: string): Weapon {
  return known(state.setup.weapons[id], 'such weapon');
}

export function actionsOf(state: State, mode: Mode): ModeActions {
  return theFirst(state.setup.modes, (each) => each.mode === mode);
}

export function findObjective<O extends Objective>(
  state: { readonly objectives: readonly O[] },
  id: string,
): O | undefined {
  return state.objectives.find((objective) => objective.id === id);
}

export function nameOf(state: State, id: string, kind?: string): string | undefined {
  if (kind === 'objective') return findObjective(state, id)?.name;
  return kind === 'weapon' ? state.setup.weapons[id]?.name : undefined;
}

export function forceOf<F extends Force>(state: { readonly forces: readonly F[] }, seat: string): F {
  return theFirst(state.forces, (force) => force.seat === seat);
}

export function opponentOf(state: State, seat: string): string {
  return theFirst(state.forces, (force) => force.seat !== seat).seat;
}

export function activationOf<A>(state: { readonly activation: A | null }): A {
  return known(state.activation, 'activation');
}

export function isStructure(state: State, figure: Figure): boolean {
  return profileOf(state, figure).modelType === 'STRUCTURE';
}

export function hasSkill(figure: Figure, skill: Skill): boolean {
  return figure.skills.includes(skill);
}

/** A side's Zeoforms and Supports on the table. */
export function fightersOf(state: State, seat: string): Figure[] {
  return state.figures.filter((each) => each.side === seat && each.position && !isStructure(state, each));
}

export function enemiesOf(state: State, figure: Figure): Figure[] {
  return fightersOf(state, opponentOf(state, figure.side));
}

/** The enemy's models on the table, structures included. */
export const targetsOf: (state: State, figure: Figure) => Figure[] = modelsAgainst;

export function heldBy(state: State, seat: string): Objective[] {
  return state.objectives.filter(({ securedBy }) => securedBy === seat);
}

function isStep<Step extends Frame['step']>(frame: Frame | undefined, steps: Step[]): frame is FrameOf<Step> {
  return steps.some((step) => step === frame?.step);
}

/** The frame that runs next, which is known to be of one of these kinds. */
export function topFrame<Step extends Frame['step']>(state: State, ...steps: Step[]): FrameOf<Step> {
  const frame = state.stack.at(-1);
  return isStep(frame, steps) ? frame : known<FrameOf<Step>>(null, `${steps.join(' or ')} under way`);
}

export function answerOf(answers: readonly Answer[], figure: Figure): Answer | undefined {
  return answers.find((answer) => answer.figure === figure.id);
}
