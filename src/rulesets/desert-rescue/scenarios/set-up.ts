import { cellMap, overridden, pick } from '../../../sdk';
import type { Scenario, ScenarioFigure } from './schema';
import { freshFigure, isMarine, SETUP_FIELDS, type Board, type State, type WritableFigure } from '../state';
import {
  APC_ENDURANCE,
  FLAME_TOKENS,
  PROFILE_OF,
  TURNS_PER_EXTRA_WARRIOR,
  WEAPONS,
  type Weapon,
} from '../tables';
import { SYMBOL } from '../terrain';

export function boardOf({ levels, rough, startArea, entries }: Scenario): Board {
  const { width, height } = cellMap(levels);
  const paint = (patches: Scenario['rough']): Uint8Array[] => {
    const rows = Array.from({ length: height }, () => new Uint8Array(width));
    for (const patch of patches) {
      for (const row of rows.slice(patch.y, patch.y + patch.height))
        row.fill(1, patch.x, patch.x + patch.width);
    }
    return rows;
  };
  const symbols = [SYMBOL.clear, SYMBOL.rough, SYMBOL.start, SYMBOL.roughStart];
  const starts = paint(startArea);
  const rows = paint(rough).map((row, y) =>
    Array.from(row, (isRough, x) => symbols[isRough + 2 * (starts[y]?.[x] ?? 0)]).join(''),
  );
  return { levels, rows, entries };
}

export function weaponsOf({ weapons }: Scenario): Weapon[] {
  const named = weapons.map(({ id, name, ...numbers }) => ({
    id,
    name: name ?? WEAPONS.find((standard) => standard.id === id)?.name ?? id,
    ...numbers,
  }));
  return overridden(WEAPONS, named);
}

export function figureFrom(scenario: Scenario, given: ScenarioFigure): WritableFigure {
  const { profiles, options, carriers, figures } = scenario;
  const { id, name = id, role, facing = 0, wounds = 0 } = given;
  const profile = role === 'APC' ? { points: 0, endurance: 0 } : profiles[PROFILE_OF[role]];
  const { points = profile.points, endurance = profile.endurance } = given;
  const weapon =
    given.weapon ?? (role === 'WARRIOR' ? options.warriorWeapon : isMarine(given) ? 'rifle' : null);
  const holder = role === 'ROYAL' && carriers ? figures.find((each) => each.id === carriers.leader) : given;
  const figure = freshFigure(
    { id, name, role, position: holder?.position ?? null, points, endurance, weapon },
    facing,
  );
  const flame = weaponsOf(scenario).some((each) => each.id === weapon && each.flame);
  return { ...figure, wounds, tokens: flame ? (given.tokens ?? FLAME_TOKENS) : 0 };
}

export function setUp(scenario: Scenario): State {
  const { figures, apc, carriers, profiles, options } = scenario;
  return {
    setup: {
      board: boardOf(scenario),
      profiles,
      weapons: weaponsOf(scenario),
      ...pick(options, SETUP_FIELDS),
      reinforcements: options.reinforcements,
      apcEndurance: APC_ENDURANCE,
      turnsPerExtraWarrior: TURNS_PER_EXTRA_WARRIOR,
    },
    result: null,
    turn: options.startTurn,
    figures: figures.map((figure) => figureFrom(scenario, figure)),
    apc: { ...apc, hexesDriven: 0, gunner: null },
    carriers: carriers ? { ...carriers } : null,
    royalLifted: false,
    royalWalked: false,
    pairHidden: options.pairHidden,
  };
}
