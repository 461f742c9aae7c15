import {
  facingTowards,
  hundredths,
  known,
  onSurface,
  placeAll,
  sceneOf,
  sumOf,
  type Placing,
} from '../../../sdk';
import type { Profile } from '../forces/profiles';
import { optionsIn, profilesIn, weaponsIn, type Scenario, type ScenarioFigure } from './schema';
import type { Figure, Force, Setup, State } from '../state';
import { LASTING_REACTIONS, MODES } from '../tables';
import { centreOf, edgesFor, oppositeOf } from '../movement/zones';

/** The models that start on the table. */
export function placingsOf(scenario: Scenario): Placing[] {
  const profiles = profilesIn(scenario);
  const objectives = optionsIn(scenario).useObjectives ? scenario.objectives : [];
  return scenario.figures.flatMap(({ id, profile, position: own }, index) => {
    const site = objectives.findIndex(({ structure }) => structure === id);
    const position = objectives[site]?.position ?? own;
    const build = profiles.get(profile);
    const path = site < 0 ? ['figures', index, 'position'] : ['objectives', site, 'position'];
    return position && build ? [{ id, position, size: build.base, height: build.height, path }] : [];
  });
}

function figuresOf(scenario: Scenario, setup: Setup): Figure[] {
  const { bodies } = placeAll(sceneOf(setup.table, []), placingsOf(scenario));
  return scenario.figures.map((figure) => {
    const profile = known(setup.profiles[figure.profile], 'such profile');
    const body = bodies.find(({ id }) => id === figure.id);
    const { lockOn, status } = figure;
    return {
      id: figure.id,
      side: figure.side,
      name: figure.name ?? profile.name,
      status: status ?? (body ? 'ACTIVE' : 'RESERVE'),
      position: body ? { x: body.x, y: body.y, z: body.z } : null,
      facing: body ? (figure.facing ?? facingTowards(body, centreOf(setup))) : null,
      profile: profile.id,
      arsenal: [...(figure.arsenal ?? profile.arsenal)],
      skills: [...(figure.skills ?? profile.skills)],
      leader: figure.leader ?? null,
      defenses: figure.defenses ?? profile.defenses,
      tokens: status === 'REMOVED' ? 0 : (figure.tokens ?? profile.activations),
      overloads: [...(figure.overloads ?? [])],
      lockOn: lockOn
        ? { weapon: lockOn.weapon, point: onSurface(sceneOf(setup.table, []), lockOn.point) }
        : null,
      reinforcement: status === 'RESERVE',
    };
  });
}

export function totalOf(
  scenario: Scenario,
  stat: 'cohesion' | 'impetus',
  figures: readonly ScenarioFigure[],
): number {
  const profiles: ReadonlyMap<string, Profile> = profilesIn(scenario);
  return sumOf(figures, ({ profile }) => profiles.get(profile)?.[stat] ?? 0);
}

function forcesOf(scenario: Scenario, { options }: Setup, deploying: boolean): Force[] {
  const fixed = scenario.forces.find(({ edge }) => edge);
  // With nothing to deploy there is no edge to choose, but reinforcements still need one.
  const { seat: owner, edge: own = deploying ? undefined : edgesFor(options.deployment)[0] } =
    fixed ?? known(scenario.forces[0], 'force');
  return scenario.forces.map(({ seat, cohesion, impetus, regroups = 0 }) => {
    const all = scenario.figures.filter(({ side }) => side === seat);
    const present = all.filter(({ status }) => status === undefined);
    return {
      seat,
      edge: own === undefined ? null : seat === owner ? own : oppositeOf(own),
      cohesion: options.useCohesion ? (cohesion ?? totalOf(scenario, 'cohesion', present)) : 0,
      fullCohesion: options.useCohesion ? totalOf(scenario, 'cohesion', all) : 0,
      impetus: options.useImpetus ? (impetus ?? totalOf(scenario, 'impetus', present)) : 0,
      regroups,
    };
  });
}

export function setUp(scenario: Scenario): State {
  const setup: Setup = {
    table: scenario.table,
    profiles: Object.fromEntries(profilesIn(scenario)),
    weapons: Object.fromEntries(weaponsIn(scenario)),
    modes: MODES,
    lastingReactions: LASTING_REACTIONS,
    options: optionsIn(scenario),
    campaign: scenario.campaign ?? null,
  };
  const figures = figuresOf(scenario, setup);
  const deploying = figures.some(
    ({ status, reinforcement, profile }) =>
      status === 'RESERVE' && !reinforcement && setup.profiles[profile]?.modelType !== 'STRUCTURE',
  );
  const forces = forcesOf(scenario, setup, deploying);
  const { seat, edge } = known(forces[0], 'force');
  const objectives = setup.options.useObjectives ? scenario.objectives : [];
  const radius = hundredths(setup.options.siteWidth / 2 + setup.options.secureWithin);
  return {
    setup,
    result: null,
    stage: edge === null ? 'EDGES' : 'DEPLOYMENT',
    firstPlayer: seat,
    turnOf: seat,
    turnSpent: false,
    protocolDenied: false,
    forces,
    objectives: objectives.map(
      ({ id, name = `Objective ${id}`, position, securedBy = null, structure = null }) => {
        const site = onSurface(sceneOf(setup.table, []), position);
        return { id, position: site, securedBy, structure, name, radius };
      },
    ),
    figures,
    activation: null,
    followers: [],
    stack: [],
  };
}
