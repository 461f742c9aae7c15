import type { Position } from '../../kernel/schema';
import type { FigureStatus } from '../../kernel/state';
import {
  lineOf,
  stored,
  type GivenFigure,
  type Line,
  type Opened,
  type Rest,
  type SeenFigure,
} from './common';
import { onSurface, placer, tableOf, type Table } from './table';
import { OPTIONS, PROFILES, WEAPONS, type Profile } from './zeo-genesis-tables';

const OPPOSITE: Readonly<Record<string, string>> = {
  NORTH: 'SOUTH',
  SOUTH: 'NORTH',
  EAST: 'WEST',
  WEST: 'EAST',
};

type Change = Line & { readonly like?: string };

interface Model extends GivenFigure {
  readonly profile: string;
  readonly status?: FigureStatus;
  readonly lockOn?: { point: Position };
}

interface Scenario extends Rest {
  readonly table: Table;
  readonly forces: readonly (Rest & { seat: string; edge?: string })[];
  readonly objectives: readonly (Line & { position: Position })[];
  readonly figures: readonly Model[];
  readonly profiles?: readonly Change[];
  readonly weapons?: readonly Change[];
  readonly options: Rest;
}

function byId(lines: readonly Line[]): object {
  return Object.fromEntries(lines.map((line) => [line.id, line]));
}

function overlay<T extends Line>(sheet: readonly T[], changes: readonly Change[] = []): T[] {
  const own = changes.map(({ like, ...change }) => ({ ...lineOf(sheet, like ?? change.id), ...change }));
  return [...new Map([...sheet, ...own].map((line) => [line.id, line])).values()];
}

function facingTheCentre({ width, height }: Table, { x, y }: Position): number {
  return (Math.round((Math.atan2(width / 2 - x, y - height / 2) * 180) / Math.PI) + 360) % 360;
}

function figuresOf({ table, figures, objectives }: Scenario, profiles: readonly Profile[]): SeenFigure[] {
  const place = placer(table.terrain);
  return figures.map(({ status, lockOn, facing, position: own, ...figure }) => {
    const { name, arsenal, skills, defenses, activations, base, height } = lineOf(profiles, figure.profile);
    const point = objectives.find(({ structure }) => structure === figure.id)?.position ?? own;
    return {
      arsenal,
      skills,
      leader: null,
      defenses,
      overloads: [],
      ...figure,
      name: figure.name ?? name,
      status: status ?? (point ? 'ACTIVE' : 'RESERVE'),
      position: point ? place(point, base, height) : null,
      facing: point ? (facing ?? facingTheCentre(table, point)) : null,
      tokens: status === 'REMOVED' ? 0 : (figure.tokens ?? activations),
      lockOn: lockOn ? { ...lockOn, point: onSurface(table.terrain, lockOn.point) } : null,
      reinforcement: status === 'RESERVE',
    };
  });
}

export function setUp(scenario: Scenario): Opened {
  const { table, campaign = null } = scenario;
  const options = { ...OPTIONS, ...scenario.options };
  const profiles = overlay(PROFILES, scenario.profiles);
  const objectives = options.useObjectives ? scenario.objectives : [];
  const figures = figuresOf({ ...scenario, objectives }, profiles);
  const deploying = figures.some(
    ({ status, reinforcement, profile }) =>
      status === 'RESERVE' && !reinforcement && lineOf(profiles, String(profile)).modelType !== 'STRUCTURE',
  );
  const fixed = scenario.forces.find(({ edge }) => edge) ?? scenario.forces[0];
  const edge = fixed?.edge ?? (deploying ? null : options.deployment === 'CORNERS' ? 'NORTH_EAST' : 'NORTH');
  const totalOf = (stat: 'cohesion' | 'impetus', models: readonly Model[]): number =>
    models.reduce((sum, { profile }) => sum + lineOf(profiles, profile)[stat], 0);
  const forces = scenario.forces.map(({ seat, cohesion, impetus, regroups = 0 }) => {
    const all = scenario.figures.filter(({ side }) => side === seat);
    const present = all.filter(({ status }) => status === undefined);
    return {
      seat,
      edge:
        edge && (seat === fixed?.seat ? edge : edge.replace(/[A-Z]+/g, (point) => OPPOSITE[point] ?? point)),
      cohesion: options.useCohesion ? (cohesion ?? totalOf('cohesion', present)) : 0,
      fullCohesion: options.useCohesion ? totalOf('cohesion', all) : 0,
      impetus: options.useImpetus ? (impetus ?? totalOf('impetus', present)) : 0,
      regroups,
    };
  });
  return {
    setup: {
      table,
      profiles: byId(profiles),
      weapons: byId(overlay(WEAPONS, scenario.weapons)),
      options,
      campaign,
    },
    result: null,
    stage: edge === null ? 'EDGES' : 'DEPLOYMENT',
    firstPlayer: forces[0]?.seat,
    turnOf: forces[0]?.seat,
    turnSpent: false,
    protocolDenied: false,
    forces,
    objectives: objectives.map((objective) => ({
      securedBy: null,
      structure: null,
      ...objective,
      position: onSurface(table.terrain, objective.position),
    })),
    figures,
    activation: null,
    followers: [],
    stack: [],
  };
}

interface View extends Rest {
  readonly board: Table;
  readonly modelProfiles: readonly Line[];
  readonly weaponProfiles: readonly Line[];
  readonly figures: readonly SeenFigure[];
}

export function restore(seen: View): Opened {
  const { stage, firstPlayer, turnOf, turnSpent, protocolDenied, forces, followers } = seen;
  return {
    setup: {
      table: tableOf(seen.board),
      profiles: byId(seen.modelProfiles),
      weapons: byId(seen.weaponProfiles),
      options: seen.scenarioOptions,
      campaign: seen.campaign,
    },
    result: null,
    stage,
    firstPlayer,
    turnOf,
    turnSpent,
    protocolDenied,
    forces,
    followers,
    objectives: seen.objectiveMarkers,
    figures: seen.figures.map(({ modelSkills, assignedTo, ...figure }) => ({
      ...stored(figure),
      position: figure.position && { z: 0, ...figure.position },
      skills: modelSkills,
      leader: assignedTo,
    })),
    activation: seen.currentActivation,
    stack: seen.frames,
  };
}
