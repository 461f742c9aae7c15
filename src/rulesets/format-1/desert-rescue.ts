import type { Position } from '../../kernel/schema';
import {
  stored,
  withOwn,
  type GivenFigure,
  type Line,
  type Opened,
  type Rest,
  type SeenFigure,
} from './common';

// prettier-ignore
const WEAPONS: readonly Line[] = [
  { id: 'rifle',        bonus: 0,  dice: 1, rolls: 1, aim: 1, range: null, flame: false },
  { id: 'smartgun',     bonus: 2,  dice: 1, rolls: 2, aim: 1, range: null, flame: false },
  { id: 'sniper-rifle', bonus: 2,  dice: 1, rolls: 1, aim: 2, range: null, flame: false },
  { id: 'flamethrower', bonus: 2,  dice: 2, rolls: 1, aim: 1, range: 5,    flame: true },
  { id: 'fuzzy-gun',    bonus: -2, dice: 1, rolls: 1, aim: 1, range: null, flame: false },
];
const PROFILE_OF = { MARINE: 'marine', SPECIAL_OPS: 'specialOps', ROYAL: 'royal', WARRIOR: 'warrior' };

type Patch = Position & { readonly width: number; readonly height: number };

interface Scenario extends Rest {
  readonly levels: readonly string[];
  readonly rough: readonly Patch[];
  readonly startArea: readonly Patch[];
  readonly figures: readonly (GivenFigure & { role: keyof typeof PROFILE_OF | 'APC' })[];
  readonly carriers?: { leader: string };
  readonly apc: Rest;
  readonly profiles: Readonly<Record<string, Rest>>;
  readonly weapons: readonly Line[];
  readonly options: Rest;
}

function rowsOf({ levels, rough, startArea }: Scenario): string[] {
  const paint = (patches: readonly Patch[]): Uint8Array[] => {
    const rows = levels.map((row) => new Uint8Array(row.length));
    for (const { x, y, width, height } of patches)
      for (const row of rows.slice(y, y + height)) row.fill(1, x, x + width);
    return rows;
  };
  const starts = paint(startArea);
  return paint(rough).map((row, y) =>
    Array.from(row, (isRough, x) => '.%sS'[isRough + 2 * (starts[y]?.[x] ?? 0)]).join(''),
  );
}

export function setUp(scenario: Scenario): Opened {
  const { levels, entries, figures, carriers = null, profiles } = scenario;
  const { turns, reinforcements, mostWarriors, warriorWeapon, handlingCost, startTurn, pairHidden } =
    scenario.options;
  const weapons = withOwn(WEAPONS, scenario.weapons);
  const board = { levels, rows: rowsOf(scenario), entries };
  return {
    setup: { board, profiles, weapons, warriorWeapon, turns, reinforcements, mostWarriors, handlingCost },
    result: null,
    turn: startTurn,
    figures: figures.map((given) => {
      const { id, name = id, role, facing = 0, wounds = 0, tokens = 20 } = given;
      const profile = role === 'APC' ? { points: 0, endurance: 0 } : profiles[PROFILE_OF[role]];
      const usual = { WARRIOR: warriorWeapon, MARINE: 'rifle', SPECIAL_OPS: 'rifle', ROYAL: null, APC: null }[
        role
      ];
      const { points = profile?.points, endurance = profile?.endurance, weapon = usual } = given;
      const holder =
        role === 'ROYAL' && carriers ? figures.find((each) => each.id === carriers.leader) : given;
      const position = holder?.position ?? null;
      return {
        id,
        side: role === 'WARRIOR' ? 'fuzzies' : 'marines',
        name,
        status: position ? 'ACTIVE' : 'RESERVE',
        position,
        facing: position && facing,
        role,
        points,
        pointsLeft: points,
        endurance,
        wounds,
        weapon,
        tokens: weapons.some((each) => each.id === weapon && each.flame) ? tokens : 0,
        coverAim: null,
        hasAttacked: false,
        hasCarried: false,
        hasDriven: false,
      };
    }),
    apc: { ...scenario.apc, hexesDriven: 0, gunner: null },
    carriers,
    royalLifted: false,
    pairHidden,
  };
}

export function restore(seen: Rest & { board: Rest; figures: SeenFigure[] }): Opened {
  const {
    board,
    warriorWeapon,
    turns,
    mostWarriors,
    handlingCost,
    turn,
    apc,
    carriers,
    royalLifted,
    pairHidden,
  } = seen;
  return {
    setup: {
      board: { levels: board.levels, rows: board.rows, entries: seen.entryHexes },
      profiles: seen.troopProfiles,
      weapons: seen.weaponTable,
      warriorWeapon,
      turns,
      reinforcements: seen.warriorsArrive,
      mostWarriors,
      handlingCost,
    },
    result: null,
    turn,
    figures: seen.figures.map(({ aboard, troopRole, armedWith, flameTokens, ...figure }) => ({
      ...stored(figure),
      role: troopRole,
      weapon: armedWith,
      tokens: flameTokens,
    })),
    apc,
    carriers,
    royalLifted,
    pairHidden,
  };
}
