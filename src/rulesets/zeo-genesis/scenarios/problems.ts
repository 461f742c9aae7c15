import {
  barredFields,
  idsOf,
  inWords,
  isOnSurface,
  mostOf,
  placeAll,
  problemIf,
  problemsOfEach,
  problemsOfTable,
  repeatedIds,
  sceneOf,
  unknownId,
  type Position,
  type Problem,
} from '../../../sdk';
import { PROFILES, type Profile, type Skill } from '../forces/profiles';
import { optionsIn, profilesIn, weaponsIn, type Scenario, type ScenarioFigure } from './schema';
import { placingsOf, totalOf } from './set-up';
import { MOST_ASSIGNED } from '../tables';
import { WEAPONS, type Weapon } from '../forces/weapons';
import { edgesFor, oppositeOf } from '../movement/zones';

/** A scenario, and the stat lines in force in it. */
interface Context {
  readonly scenario: Scenario;
  readonly profiles: ReadonlyMap<string, Profile>;
  readonly weapons: ReadonlyMap<string, Weapon>;
  readonly seats: readonly string[];
}

function problemsOfArsenal({ weapons }: Context, arsenal: readonly string[] = []): Problem[] {
  return [
    ...arsenal.flatMap((id, index) => unknownId(id, 'a weapon', weapons.keys(), 'arsenal', index)),
    ...problemIf(new Set(arsenal).size < arsenal.length, 'names a weapon twice', 'arsenal'),
  ];
}

function problemsOfStatLines(context: Context): Problem[] {
  const { profiles = [], weapons = [] } = context.scenario;
  const unlike = ({ id, like }: { id: string; like?: string }, sheet: readonly { id: string }[]): Problem[] =>
    unknownId(
      like ?? id,
      `on the sheet, and a new stat line must be "like" one that is`,
      idsOf(sheet),
      like ? 'like' : 'id',
    );
  return [
    ...repeatedIds(profiles, 'profiles'),
    ...problemsOfEach('profiles', profiles, (change) => {
      const profile = context.profiles.get(change.id);
      const odd = profile !== undefined && profile.facility !== null && profile.modelType !== 'STRUCTURE';
      return [
        ...unlike(change, PROFILES),
        ...problemsOfArsenal(context, change.arsenal),
        ...problemIf(odd, 'is only for a structure', 'facility'),
      ];
    }),
    ...repeatedIds(weapons, 'weapons'),
    ...problemsOfEach('weapons', weapons, (change) => unlike(change, WEAPONS)),
  ];
}

function isStructure({ profiles }: Context, figure: ScenarioFigure): boolean {
  return profiles.get(figure.profile)?.modelType === 'STRUCTURE';
}

function problemsOfForce(context: Context, force: Scenario['forces'][number]): Problem[] {
  const { scenario } = context;
  const { useCohesion, deployment } = optionsIn(scenario);
  const own = scenario.figures.filter(({ side }) => side === force.seat);
  const present = own.filter((figure) => figure.status === undefined && !isStructure(context, figure));
  const full = totalOf(scenario, 'cohesion', own);
  const earlier = scenario.forces[0] === force ? undefined : scenario.forces[0];
  const worthless =
    useCohesion && present.length > 0 && (force.cohesion ?? totalOf(scenario, 'cohesion', present)) === 0;
  const facing = earlier?.edge && oppositeOf(earlier.edge);
  return [
    ...problemIf(earlier?.seat === force.seat, `"${force.seat}" is used twice`, 'seat'),
    ...problemIf(present.length === 0, 'has no Zeoform or Support to start with'),
    ...problemIf(worthless, 'has no Cohesion, and would break at once; set options.useCohesion to false'),
    ...problemIf((force.cohesion ?? 0) > full, `is more than the ${full} that its figures give`, 'cohesion'),
    ...unknownId(force.edge, `open with deployment by ${inWords(deployment)}`, edgesFor(deployment), 'edge'),
    ...problemIf(
      force.edge !== undefined && force.edge !== (facing ?? force.edge),
      `must be ${facing ?? ''}, opposite the enemy's`,
      'edge',
    ),
  ];
}

function problemsOfLeader(context: Context, figure: ScenarioFigure): Problem[] {
  const { scenario, profiles } = context;
  const friends = scenario.figures.filter((other) => other.side === figure.side && other !== figure);
  const leader = friends.find(({ id }) => id === figure.leader);
  if (!leader) return unknownId(figure.leader, 'a friend', idsOf(friends), 'leader');
  const has = (one: ScenarioFigure, skill: Skill): boolean =>
    (one.skills ?? profiles.get(one.profile)?.skills ?? []).includes(skill);
  const bonds = [
    {
      lead: 'TEAM_LEADER',
      most: MOST_ASSIGNED.teamPlayers,
      fits: (one: ScenarioFigure) => has(one, 'TEAM_PLAYER'),
    },
    {
      lead: 'DRONE_CONTROLLER',
      most: MOST_ASSIGNED.drones,
      fits: (one: ScenarioFigure) => profiles.get(one.profile)?.drone === true,
    },
  ] as const;
  const bond = bonds.find(({ lead, fits }) => has(leader, lead) && fits(figure));
  if (!bond)
    return problemIf(
      true,
      'must be a Team Leader for a Team Player, or a Drone Controller for a drone',
      'leader',
    );
  const rank = scenario.figures
    .filter((other) => other.leader === leader.id && bond.fits(other))
    .indexOf(figure);
  return [
    ...problemIf(rank >= bond.most, `"${leader.id}" can have only ${bond.most} assigned to it`, 'leader'),
    ...problemIf(leader.leader !== undefined, `"${leader.id}" is assigned to a leader itself`, 'leader'),
  ];
}

const NOT_FOR_STRUCTURES = [
  'position',
  'facing',
  'arsenal',
  'skills',
  'leader',
  'defenses',
  'tokens',
  'overloads',
  'lockOn',
] as const;

function problemsOfFigure(context: Context, figure: ScenarioFigure): Problem[] {
  const { profiles, weapons, seats } = context;
  const { position, lockOn, defenses = 0, tokens = 0 } = figure;
  const profile = profiles.get(figure.profile);
  const identity = [
    ...unknownId(figure.side, 'a seat', seats, 'side'),
    ...unknownId(figure.profile, 'a profile', profiles.keys(), 'profile'),
  ];
  if (!profile) return identity;
  if (isStructure(context, figure)) {
    const why = "is not for a structure, which an objective's `structure` places";
    return [...identity, ...barredFields(figure, NOT_FOR_STRUCTURES, why)];
  }
  const protocols = (figure.arsenal ?? profile.arsenal).filter((id) => weapons.get(id)?.use === 'PROTOCOL');
  const placed = (['facing', 'lockOn', 'overloads'] as const).find((key) => figure[key] !== undefined);
  return [
    ...identity,
    ...problemsOfArsenal(context, figure.arsenal),
    ...problemsOfLeader(context, figure),
    ...problemIf(defenses > profile.defenses, `is more than its profile's ${profile.defenses}`, 'defenses'),
    ...problemIf(tokens > profile.activations, `is more than its profile's ${profile.activations}`, 'tokens'),
    ...problemIf(
      position !== undefined && figure.status !== undefined,
      'is for a figure off the table',
      'status',
    ),
    ...problemIf(
      position === undefined && placed !== undefined,
      `is required for a figure with "${placed ?? ''}"`,
      'position',
    ),
    ...unknownId(lockOn?.weapon, 'one of its protocol weapons', protocols, 'lockOn', 'weapon'),
  ];
}

function problemsOfObjective(context: Context, objective: Scenario['objectives'][number]): Problem[] {
  const { figures, objectives } = context.scenario;
  const { securedBy, structure } = objective;
  const structures = figures.filter((figure) => isStructure(context, figure) && figure.status === undefined);
  const taken =
    structure !== undefined && objectives.find((other) => other.structure === structure) !== objective;
  return [
    ...unknownId(securedBy, 'a seat', context.seats, 'securedBy'),
    ...unknownId(structure, 'a structure in play', idsOf(structures), 'structure'),
    ...problemIf(taken, 'stands on another objective', 'structure'),
  ];
}

/** These need a table that is sound. */
function problemsOfPlaces(scenario: Scenario): Problem[] {
  const scene = sceneOf(scenario.table, []);
  const adrift = (point: Position | undefined, ...path: PropertyKey[]): Problem[] =>
    problemIf(
      !!point && !isOnSurface(scene, point),
      'must be on the table, on the ground or a roof',
      ...path,
    );
  return [
    ...placeAll(scene, placingsOf(scenario)).problems,
    ...problemsOfEach('objectives', scenario.objectives, ({ position }) => adrift(position, 'position')),
    ...problemsOfEach('figures', scenario.figures, ({ lockOn }) => adrift(lockOn?.point, 'lockOn', 'point')),
  ];
}

function problemsOfOptions(context: Context): Problem[] {
  const { scenario, seats, profiles } = context;
  const { firstPlayer, deployment, deploymentGap } = optionsIn(scenario);
  const { width, height } = scenario.table;
  const widest = mostOf(scenario.figures, (each) =>
    each.position || each.status || isStructure(context, each) ? 0 : (profiles.get(each.profile)?.base ?? 0),
  );
  const cramped =
    deployment === 'EDGES' && widest > 0 && deploymentGap + widest >= Math.min(width, height) / 2;
  return [
    ...unknownId(firstPlayer, 'a seat', seats, 'options', 'firstPlayer'),
    ...problemIf(
      cramped,
      `of ${deploymentGap}" leaves no room for a ${widest}" base on this table`,
      'options',
      'deploymentGap',
    ),
  ];
}

export function checkScenario(scenario: Scenario): Problem[] {
  const { forces, figures, objectives } = scenario;
  const context = {
    scenario,
    profiles: profilesIn(scenario),
    weapons: weaponsIn(scenario),
    seats: forces.map(({ seat }) => seat),
  };
  const ofTable = problemsOfTable(scenario.table, 'table');
  return [
    ...ofTable,
    ...problemsOfStatLines(context),
    ...problemsOfEach('forces', forces, (force) => problemsOfForce(context, force)),
    ...repeatedIds(figures, 'figures'),
    ...problemsOfEach('figures', figures, (figure) => problemsOfFigure(context, figure)),
    ...repeatedIds(objectives, 'objectives'),
    ...problemsOfEach('objectives', objectives, (objective) => problemsOfObjective(context, objective)),
    ...(ofTable.length > 0 ? [] : problemsOfPlaces(scenario)),
    ...problemsOfOptions(context),
  ];
}
