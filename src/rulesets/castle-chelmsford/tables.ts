import { named, z } from '../../sdk';

/** In the order of play. */
export const SIDES = ['prisoners', 'guards'] as const;
export type Side = (typeof SIDES)[number];

/** Action points. An aimed shot names its own. */
export const COST = {
  move: 1,
  turn: 1,
  leap: 2,
  rapidFire: 1,
  moveAndFire: 1,
  charge: 0,
  fight: 1,
  reload: 1,
  useItem: 1,
  pickItem: 0,
  giveItem: 1,
  changeWeapons: 1,
} as const;

export const D6 = 6;
export const HANDS = 2;
/** What cover adds to the distance. */
export const COVER = 1;

/** The legal list holds every volley at every target, so these keep it to a size that can be served. */
export const MOST = {
  figures: 40,
  twoGunFigures: 4,
  actionPoints: 10,
  rounds: 10,
  items: 200,
  mapSide: 128,
} as const;

export const PLACES = ['HAND', 'STORAGE'] as const;
export type Place = (typeof PLACES)[number];
export const placeSchema = named('CastleChelmsfordPlace', 'Where a figure puts an item.', z.enum(PLACES));

export const ITEM_USES = ['HEAL', 'KEY', 'ROUNDS', 'LOOT', 'CHEST'] as const;
export type Use = 'WEAPON' | (typeof ITEM_USES)[number];
