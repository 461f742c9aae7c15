import {
  cloneState,
  copyOf,
  figureOf,
  inWords,
  namedFigure,
  namedState,
  pick,
  sumOf,
  tableBoard,
  tableBoardSchema,
  tableOf,
  z,
  type Frozen,
  type Marker,
} from '../../sdk';
import { frameViewSchema, restoreFrame } from './frames';
import { optionsSchema } from './options';
import { profileSchema, skillSchema } from './forces/profiles';
import {
  activationSchema,
  campaignSchema,
  heldBy,
  objectiveSchema,
  OWN_FIELDS,
  PLAY_FIELDS,
  profileOf,
  weaponOf,
  type Figure,
  type State,
} from './state';
import { modeActionsSchema, reactionSchema } from './tables';
import { FORMAT_1, upgradeObjective } from './upgrades';
import { weaponSchema } from './forces/weapons';
import { outlineOfZone } from './movement/zones';

const figureSchema = namedFigure('ZeoGenesisFigure', 'A Zeoform, a Support or a structure.', {
  ...OWN_FIELDS,
  modelSkills: z.array(skillSchema).describe('Its skills.'),
  assignedTo: z.string().nullable().describe('Its Team Leader or Drone Controller.'),
});

export const viewSchema = namedState('ZeoGenesisState', 'A game of Zeo Genesis. Nothing in it is secret.', {
  board: tableBoardSchema,
  figures: z.array(figureSchema).describe('Every model, structures included.'),
  ...PLAY_FIELDS,
  objectiveMarkers: z.array(objectiveSchema).describe('The objectives.'),
  currentActivation: activationSchema.nullable(),
  frames: z.array(frameViewSchema).describe('What is under way. The last runs first.'),
  modelProfiles: z.array(profileSchema).describe('The stats of every kind of model.'),
  weaponProfiles: z.array(weaponSchema).describe('The stats of every weapon.'),
  activationModes: z
    .array(modeActionsSchema)
    .default([...FORMAT_1.modes])
    .describe('The actions of every activation mode.'),
  lastingReactions: z
    .array(reactionSchema)
    .default([...FORMAT_1.lastingReactions])
    .describe('The reactions that last for the rest of an activation.'),
  scenarioOptions: optionsSchema,
  campaign: campaignSchema.nullable(),
});
export type View = Frozen<z.infer<typeof viewSchema>>;

/** Each field is written out, since V8 is slow to add to a copy. */
function viewFigure(state: State, figure: Figure): View['figures'][number] {
  const { status, arsenal, defenses, tokens, overloads } = figure;
  const profile = profileOf(state, figure);
  const condition = [
    `${defenses}/${profile.defenses} Defenses`,
    `${tokens}/${profile.activations} tokens`,
    ...overloads.map(inWords),
  ];
  const summary =
    profile.modelType === 'STRUCTURE'
      ? [`Damage Rating ${profile.damageRating}`]
      : [...condition, ...arsenal.map((weapon) => weaponOf(state, weapon).name)];
  return {
    id: figure.id,
    side: figure.side,
    name: figure.name,
    status,
    position: figure.position,
    facing: figure.facing,
    profile: figure.profile,
    arsenal,
    defenses,
    tokens,
    overloads,
    lockOn: figure.lockOn,
    reinforcement: figure.reinforcement,
    size: profile.base,
    vitality: status === 'REMOVED' ? 0 : (defenses + 1) / (profile.defenses + 1),
    summary: summary.join(', '),
    modelSkills: figure.skills,
    assignedTo: figure.leader,
  };
}

function markersOf(state: State): Marker[] {
  const { setup, stage, forces, objectives, figures } = state;
  const zones = forces.flatMap(({ seat, edge }): Marker[] => {
    if (stage !== 'DEPLOYMENT' || !edge) return [];
    const outline = outlineOfZone(setup, edge);
    const middle = (axis: 'x' | 'y'): number => sumOf(outline, (corner) => corner[axis]) / outline.length;
    const position = { x: middle('x'), y: middle('y') };
    return [{ kind: 'ZONE', label: `Zone of ${seat}`, position, side: seat, outline }];
  });
  return [
    ...zones,
    ...objectives.map(({ name, position, radius, securedBy }) => ({
      kind: 'OBJECTIVE',
      label: name,
      position,
      radius,
      ...(securedBy !== null && { side: securedBy }),
    })),
    ...figures.flatMap(({ lockOn, side }) => {
      if (!lockOn) return [];
      const { name, blast } = weaponOf(state, lockOn.weapon);
      return [{ kind: 'TARGET', label: `${name} marker`, position: lockOn.point, radius: blast, side }];
    }),
  ];
}

function summaryOf(state: State): string {
  const { stage, forces, objectives, activation, setup } = state;
  if (stage !== 'BATTLE') return 'Deployment';
  const standings = forces.map(({ seat, cohesion, impetus, regroups }) => {
    const facts = [
      ...(setup.options.useCohesion ? [`Cohesion ${cohesion}`] : []),
      ...(setup.options.useImpetus ? [`Impetus ${impetus}`] : []),
      ...(objectives.length > 0 ? [`objectives ${heldBy(state, seat).length}`] : []),
      `Regroups ${regroups}`,
    ];
    return `${seat}: ${facts.join(', ')}`;
  });
  const now = activation
    ? `${figureOf(state, activation.figure).name}, ${inWords(activation.mode)}`
    : `Turn of ${state.turnOf}`;
  return [now, ...standings].join('; ');
}

export function view(state: State): View {
  const { setup, activation } = state;
  return {
    ruleset: 'zeo-genesis',
    summary: summaryOf(state),
    board: tableBoard(setup.table, markersOf(state)),
    figures: state.figures.map((figure) => viewFigure(state, figure)),
    ...copyOf(pick(state, PLAY_FIELDS)),
    objectiveMarkers: state.objectives.map((objective) => ({ ...objective })),
    currentActivation: activation && { ...activation },
    frames: [...state.stack],
    modelProfiles: Object.values(setup.profiles),
    weaponProfiles: Object.values(setup.weapons),
    activationModes: setup.modes,
    lastingReactions: setup.lastingReactions,
    scenarioOptions: setup.options,
    campaign: setup.campaign,
  };
}

function byId<T extends { readonly id: string }>(lines: readonly T[]): Record<string, T> {
  return Object.fromEntries(lines.map((line) => [line.id, line]));
}

export function restore(seen: View): State {
  return cloneState({
    setup: {
      table: tableOf(seen.board),
      profiles: byId(seen.modelProfiles),
      weapons: byId(seen.weaponProfiles),
      modes: seen.activationModes,
      lastingReactions: seen.lastingReactions,
      options: seen.scenarioOptions,
      campaign: seen.campaign,
    },
    result: null,
    ...pick(seen, PLAY_FIELDS),
    objectives: seen.objectiveMarkers.map((each) =>
      upgradeObjective(each, seen.scenarioOptions.secureWithin),
    ),
    figures: seen.figures.map(
      ({ size, vitality, summary, modelSkills, assignedTo, position, ...figure }) => ({
        ...figure,
        position: position && { x: position.x, y: position.y, z: position.z ?? 0 },
        skills: modelSkills,
        leader: assignedTo,
      }),
    ),
    activation: seen.currentActivation,
    stack: seen.frames.map(restoreFrame),
  });
}
