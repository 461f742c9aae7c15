import type { Position } from '../../kernel/schema';
import {
  lineOf,
  stored,
  withOwn,
  type GivenFigure,
  type Line,
  type Opened,
  type Rest,
  type SeenFigure,
} from './common';
import { onSurface, placer, tableOf, type Table } from './table';

type Weapon = Line & { readonly magazine: number; readonly fireModes: readonly string[] };
type Item = Line & { readonly kind: string; readonly contents?: readonly Item[] };

// prettier-ignore
const WEAPONS: readonly Weapon[] = [
  { id: 'pistol',       range: 2, toHit: 4, damage: 1, cost: 1, magazine: 8,  burst: 1, fireModes: ['SINGLE'] },
  { id: 'smg',          range: 3, toHit: 4, damage: 1, cost: 1, magazine: 15, burst: 5, fireModes: ['THREE_ROUND', 'AUTO'] },
  { id: 'rifle',        range: 6, toHit: 4, damage: 1, cost: 2, magazine: 12, burst: 6, fireModes: ['SINGLE', 'THREE_ROUND', 'AUTO'] },
  { id: 'scoped-rifle', range: 9, toHit: 3, damage: 3, cost: 3, magazine: 5,  burst: 1, fireModes: ['SINGLE'] },
];
const HALF_WEIGHT = ['MAGAZINE', 'CS_GRENADE', 'FIRST_AID_KIT'];
const HEIGHT_OF = { STANDING: 'standingHeight', KNEELING: 'kneelingHeight', PRONE: 'proneHeight' } as const;

interface Fighter extends GivenFigure {
  readonly position: Position;
  readonly facing: number;
  readonly stance: keyof typeof HEIGHT_OF;
  readonly health: number;
  readonly wounds: number;
  readonly weapon: string;
  readonly gear: readonly Item[];
}

interface Scenario {
  readonly table: Table;
  readonly figures: readonly Fighter[];
  readonly weapons: readonly Weapon[];
  readonly gear: readonly (Item & { position: Position })[];
  readonly clouds: readonly { position: Position }[];
  readonly options: Rest & Record<'baseSize' | (typeof HEIGHT_OF)[Fighter['stance']], number>;
}

function seatsOf(figures: readonly { side: string }[]): string[] {
  return [...new Set(figures.map(({ side }) => side))];
}

function unpack(item: Item, carrier: string | null, position: Position | null): object[] {
  return [item, ...(item.contents ?? [])].map(({ id, kind, weight, fits = null }, index) => ({
    id,
    kind,
    weight: weight ?? (HALF_WEIGHT.includes(kind) ? 0.5 : 1),
    fits,
    carrier,
    position,
    inside: index > 0 ? item.id : null,
  }));
}

export function setUp(scenario: Scenario): Opened {
  const { table, figures } = scenario;
  const { startRound, ...options } = scenario.options;
  const weapons = withOwn(WEAPONS, scenario.weapons);
  const openings = table.terrain.filter(({ kind }) => kind === 'DOOR' || kind === 'WINDOW');
  const solid = table.terrain.filter(({ state }) => state !== 'OPEN' && state !== 'BROKEN');
  const place = placer(solid);
  return {
    setup: { table: tableOf(table), seats: seatsOf(figures), weapons, options },
    result: null,
    round: startRound,
    sideToAct: figures[0]?.side,
    activeFigure: null,
    figures: figures.map(({ name, position, health, wounds, gear, ...figure }) => {
      const { fireModes, magazine } = lineOf(weapons, figure.weapon);
      return {
        fireMode: fireModes[0],
        roundsLoaded: magazine,
        ...figure,
        name: name ?? figure.id,
        status: 'ACTIVE',
        position: place(position, options.baseSize, options[HEIGHT_OF[figure.stance]]),
        health: health - wounds,
        fullHealth: health,
        aimingAt: null,
        ready: false,
        actionPoints: 0,
        actionPointsLeft: 0,
        movementSpent: 0,
        hasDroppedGear: false,
        hasTurnedFree: false,
        hasSwitchedMode: false,
      };
    }),
    gear: [
      ...figures.flatMap(({ id, gear }) => gear.flatMap((item) => unpack(item, id, null))),
      ...scenario.gear.flatMap((item) => unpack(item, null, onSurface(solid, item.position))),
    ],
    openings: openings.map(({ id, state = 'CLOSED' }) => ({ piece: id, state })),
    gasClouds: scenario.clouds.map((cloud) => ({ ...cloud, position: onSurface(solid, cloud.position) })),
  };
}

export function restore(seen: Rest & { board: Table; figures: SeenFigure[] }): Opened {
  const {
    board,
    figures,
    weaponCards,
    houseNumbers,
    round,
    sideToAct,
    activeFigure,
    gear,
    openings,
    gasClouds,
  } = seen;
  return {
    setup: { table: tableOf(board), seats: seatsOf(figures), weapons: weaponCards, options: houseNumbers },
    result: null,
    round,
    sideToAct,
    activeFigure,
    figures: figures.map(({ movementCap, inGas, ...figure }) => stored(figure)),
    gear,
    openings,
    gasClouds,
  };
}
