import { known, onSurface, overridden, placeAll, sceneOf, type Position, type Scene } from '../../../sdk';
import { openPieces } from '../map';
import type { Scenario, ScenarioItem } from './schema';
import type { Item, Opening, Setup, State } from '../state';
import { heightOf, MOVEMENT_SHARE, OPENING_KINDS, WEAPONS, WEIGHT } from '../tables';

export function setupOf({ table, figures, weapons, options: { startRound, ...options } }: Scenario): Setup {
  return {
    table: { ...table, terrain: table.terrain.map(({ state, ...piece }) => piece) },
    seats: [...new Set(figures.map(({ side }) => side))],
    weapons: overridden(WEAPONS, weapons),
    options,
    movementShare: MOVEMENT_SHARE,
  };
}

function openingsOf({ table }: Scenario): Opening[] {
  return table.terrain
    .filter(({ kind }) => OPENING_KINDS.includes(kind))
    .map(({ id, state = 'CLOSED' }) => ({ piece: id, state }));
}

export function emptySceneOf(scenario: Scenario): Scene {
  return sceneOf(scenario.table, [], openPieces({ openings: openingsOf(scenario) }));
}

export function placeFigures(scenario: Scenario): ReturnType<typeof placeAll> {
  const { options } = scenario;
  const placings = scenario.figures.map(({ id, position, stance }, index) => {
    return {
      id,
      position,
      size: options.baseSize,
      height: heightOf(options, stance),
      path: ['figures', index, 'position'],
    };
  });
  return placeAll(emptySceneOf(scenario), placings);
}

/** An item, and then its contents. */
export function unpack(
  item: ScenarioItem,
  carrier: string | null = null,
  position: Position | null = null,
): Item[] {
  return [item, ...(item.contents ?? [])].map(
    ({ id, name = null, kind, weight = WEIGHT[kind], fits = null }, index) => {
      return {
        id,
        name,
        kind,
        weight,
        fits,
        carrier,
        position: position && { ...position },
        inside: index > 0 ? item.id : null,
      };
    },
  );
}

export function setUp(scenario: Scenario): State {
  const setup = setupOf(scenario);
  const scene = emptySceneOf(scenario);
  const { bodies } = placeFigures(scenario);
  return {
    setup,
    result: null,
    round: scenario.options.startRound,
    sideToAct: known(setup.seats[0], 'seat'),
    activeFigure: null,
    figures: scenario.figures.map((figure, index) => {
      const { x, y, z } = known(bodies[index], 'room for the figure');
      const weapon = known(
        setup.weapons.find(({ id }) => id === figure.weapon),
        'such weapon',
      );
      return {
        id: figure.id,
        side: figure.side,
        name: figure.name ?? figure.id,
        status: 'ACTIVE',
        position: { x, y, z },
        facing: figure.facing,
        stance: figure.stance,
        health: figure.health - figure.wounds,
        fullHealth: figure.health,
        weapon: weapon.id,
        fireMode: figure.fireMode ?? known(weapon.fireModes[0], 'fire mode'),
        roundsLoaded: figure.roundsLoaded ?? weapon.magazine,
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
      ...scenario.figures.flatMap(({ id, gear }) => gear.flatMap((item) => unpack(item, id))),
      ...scenario.gear.flatMap((item) => unpack(item, null, onSurface(scene, item.position))),
    ],
    usedGear: [],
    openings: openingsOf(scenario),
    gasClouds: scenario.clouds.map(({ position, lastRound }) => ({
      position: onSurface(scene, position),
      lastRound,
    })),
  };
}
