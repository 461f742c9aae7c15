import {
  counted,
  declareEvents,
  describePlace,
  figureOf,
  named,
  namedObject,
  positionSchema,
  z,
  type EventOf,
  type Position,
} from '../../sdk';
import { listItems } from './names';
import { opponentOf, type WritableFigure, type WritableState } from './state';
import { fireModeSchema, inWords, openingStateSchema, stanceSchema } from './tables';

const event = declareEvents<WritableState>();

const figure = z.string().describe('The figure.');
const target = z.string().describe('The figure that it is aimed at.');
const item = z.string().describe('The item.');
const cost = z.number().describe('The action points spent.');

const allowanceSchema = namedObject('RangeCardsAllowance', "A figure's action points for a round.", {
  figure,
  points: z.int().describe('10, less the cost of its gear.'),
});
const motionSchema = named(
  'RangeCardsMotion',
  'A way of moving.',
  z.enum(['WALK', 'CRAWL', 'CLIMB', 'JUMP']),
);
export type Motion = z.infer<typeof motionSchema>;

/** Any action loses an aim, and a paid one allows the free ones again. */
function spend(state: WritableState, action: { figure: string; cost: number }): WritableFigure {
  const actor = figureOf(state, action.figure);
  actor.actionPointsLeft -= action.cost;
  actor.aimingAt = null;
  if (action.cost > 0) actor.hasTurnedFree = actor.hasSwitchedMode = false;
  return actor;
}

function useUp(state: WritableState, used: string): void {
  const spent = state.gear.filter(({ id }) => id === used);
  state.usedGear.push(...spent.map((each) => ({ ...each, carrier: null, inside: null })));
  state.gear = state.gear.filter(({ id }) => id !== used);
}

/** Moves some items, and the contents of any backpack among them. What is taken without its backpack comes out of it. */
function moveGear(
  state: WritableState,
  ids: readonly string[],
  carrier: string | null,
  position: Position | null,
): void {
  for (const each of state.gear) {
    const packed = each.inside !== null && ids.includes(each.inside);
    if (!packed && !ids.includes(each.id)) continue;
    each.carrier = carrier;
    each.position = position && { ...position };
    if (!packed) each.inside = null;
  }
}

function standDown(state: WritableState, actor: WritableFigure): void {
  actor.ready = false;
  actor.actionPointsLeft = 0;
  if (state.activeFigure !== actor.id) return;
  state.activeFigure = null;
  state.sideToAct = opponentOf(state, actor.side);
}

const SEQUENCE = [
  event({
    type: 'roundBegan',
    description: 'A round began, and the clouds that had had their time cleared.',
    fields: {
      round: z.int().describe('Its number.'),
      side: z.string().describe('The side that goes first.'),
      allowances: z.array(allowanceSchema).describe('The action points of each figure in play.'),
    },
    evolve: (state, { round, side, allowances }) => {
      state.round = round;
      state.sideToAct = side;
      state.gasClouds = state.gasClouds.filter(({ lastRound }) => lastRound >= round);
      for (const { figure, points } of allowances) {
        const each = figureOf(state, figure);
        each.ready = true;
        each.actionPoints = each.actionPointsLeft = points;
        each.movementSpent = 0;
        each.hasDroppedGear = each.hasTurnedFree = each.hasSwitchedMode = false;
      }
    },
    text: ({ round, side }) => `Round ${round} begins, with ${side} to go first.`,
  }),
  event({
    type: 'activationBegan',
    description: 'A figure began its activation.',
    fields: { figure, cost: cost.describe('The action points lost to gas.') },
    evolve: (state, { figure, cost }) => {
      state.activeFigure = figure;
      figureOf(state, figure).actionPointsLeft -= cost;
    },
    text: ({ figure, cost }, name) =>
      `${name(figure)} activates${cost > 0 ? `, and loses ${cost} AP to gas` : ''}.`,
  }),
  event({
    type: 'activationEnded',
    description: 'A figure ended its activation.',
    fields: { figure },
    evolve: (state, { figure }) => standDown(state, figureOf(state, figure)),
    text: ({ figure }, name) => `${name(figure)} is done.`,
  }),
] as const;

const MOVEMENT = [
  event({
    type: 'figureMoved',
    description: 'A figure walked, crawled, climbed or jumped down.',
    fields: {
      figure,
      motion: motionSchema,
      from: positionSchema.describe('Where it was.'),
      to: positionSchema.describe('Where it is now.'),
      path: z.array(positionSchema).describe('Its waypoints, ending with `to`.'),
      cost,
    },
    evolve: (state, moved) => {
      const mover = spend(state, moved);
      mover.movementSpent += moved.cost;
      mover.position = { ...moved.to };
    },
    text: ({ figure, motion, to, cost }, name) =>
      `${name(figure)} ${inWords(motion)}s to ${describePlace(to)}, for ${cost} AP.`,
  }),
  event({
    type: 'stanceChanged',
    description: 'A figure stood up, knelt or went prone.',
    fields: { figure, stance: stanceSchema, cost },
    evolve: (state, changed) => {
      spend(state, changed).stance = changed.stance;
    },
    text: ({ figure, stance }, name) => `${name(figure)} is now ${inWords(stance)}.`,
  }),
  event({
    type: 'figureTurned',
    description: 'A figure turned on the spot.',
    fields: { figure, facing: z.int().describe('Its facing afterwards.'), cost },
    evolve: (state, turned) => {
      const actor = spend(state, turned);
      actor.facing = turned.facing;
      actor.hasTurnedFree = turned.cost === 0;
    },
    text: ({ figure, facing }, name) => `${name(figure)} turns to ${facing}°.`,
  }),
  event({
    type: 'openingChanged',
    description: 'A figure opened, closed or broke a door or a window.',
    fields: {
      figure,
      piece: z.string().describe('The piece of terrain.'),
      openingState: openingStateSchema,
      cost,
    },
    evolve: (state, changed) => {
      spend(state, changed);
      for (const opening of state.openings)
        if (opening.piece === changed.piece) opening.state = changed.openingState;
    },
    text: ({ figure, piece, openingState }, name) =>
      `${name(figure)} ${{ OPEN: 'opens', CLOSED: 'closes', LOCKED: 'locks', BROKEN: 'breaks' }[openingState]} "${name(piece, 'piece')}".`,
  }),
] as const;

const COMBAT = [
  event({
    type: 'aimTaken',
    description: 'A figure aimed at an enemy.',
    fields: { figure, target, cost },
    evolve: (state, aimed) => {
      spend(state, aimed).aimingAt = aimed.target;
    },
    text: ({ figure, target }, name) => `${name(figure)} aims at ${name(target)}.`,
  }),
  event({
    type: 'fireModeSwitched',
    description: "A figure switched its weapon's fire mode.",
    fields: { figure, fireMode: fireModeSchema },
    evolve: (state, { figure, fireMode }) => {
      const actor = spend(state, { figure, cost: 0 });
      actor.fireMode = fireMode;
      actor.hasSwitchedMode = true;
    },
    text: ({ figure, fireMode }, name) => `${name(figure)} switches to ${inWords(fireMode)} fire.`,
  }),
  event({
    type: 'shotFired',
    description: 'A figure fired. No die follows if the target was out of range.',
    fields: {
      figure,
      target,
      weapon: z.string().describe('The weapon.'),
      rounds: z.int().describe('The rounds fired.'),
      cards: z.int().describe('The range, in cards.'),
      snap: z.boolean().describe('Whether it was a snapshot.'),
      cost,
    },
    evolve: (state, shot) => {
      spend(state, shot).roundsLoaded -= shot.rounds;
    },
    text: ({ figure, target, rounds, cards, snap }, name) =>
      `${name(figure)} ${snap ? 'snaps off' : 'fires'} ${counted(rounds, 'round')} at ${name(target)}, at range ${cards}.`,
  }),
  event({
    type: 'crowbarSwung',
    description: 'A figure swung a crowbar at an enemy.',
    fields: { figure, target, cost },
    evolve: spend,
    text: ({ figure, target }, name) => `${name(figure)} swings a crowbar at ${name(target)}.`,
  }),
  event({
    type: 'attackFailed',
    description: 'A shot or a swing scored no hit.',
    fields: { figure, target, outOfRange: z.boolean().describe('Whether the shot fell short.') },
    text: ({ figure, target, outOfRange }, name) =>
      `${name(figure)} misses ${name(target)}${outOfRange ? ', who is out of range' : ''}.`,
  }),
  event({
    type: 'figureWounded',
    description: 'A figure lost health.',
    fields: { figure, wounds: z.int().describe('The health lost, which is at most what it had.') },
    evolve: (state, { figure, wounds }) => {
      figureOf(state, figure).health -= wounds;
    },
    text: ({ figure, wounds }, name) => `${name(figure)} takes ${wounds} damage.`,
  }),
  event({
    type: 'figureRemoved',
    description: 'A figure ran out of health, and its gear fell where it stood.',
    fields: { figure },
    evolve: (state, { figure }) => {
      const fallen = figureOf(state, figure);
      const carried = state.gear.filter(({ carrier }) => carrier === figure).map(({ id }) => id);
      moveGear(state, carried, null, fallen.position);
      fallen.status = 'REMOVED';
      fallen.position = fallen.facing = fallen.aimingAt = null;
      for (const other of state.figures) if (other.aimingAt === figure) other.aimingAt = null;
      standDown(state, fallen);
    },
    text: ({ figure }, name) => `${name(figure)} is removed.`,
  }),
] as const;

const GEAR = [
  event({
    type: 'weaponReloaded',
    description: 'A figure used up a magazine.',
    fields: { figure, item, rounds: z.int().describe('The rounds now in its weapon.'), cost },
    evolve: (state, reloaded) => {
      spend(state, reloaded).roundsLoaded = reloaded.rounds;
      useUp(state, reloaded.item);
    },
    text: ({ figure, rounds }, name) => `${name(figure)} reloads, and has ${rounds} in the weapon.`,
  }),
  event({
    type: 'grenadeThrown',
    description: 'A CS grenade left a cloud.',
    fields: {
      figure,
      item,
      point: positionSchema.describe('Where it landed.'),
      round: z.int().describe('The last round of its cloud.'),
      cost,
    },
    evolve: (state, thrown) => {
      spend(state, thrown);
      useUp(state, thrown.item);
      state.gasClouds.push({ position: { ...thrown.point }, lastRound: thrown.round });
    },
    text: ({ figure, point, round }, name) =>
      `${name(figure)} throws a CS grenade to ${describePlace(point)}. Its cloud lasts until round ${round} ends.`,
  }),
  event({
    type: 'firstAidGiven',
    description: 'A figure used up a first aid kit.',
    fields: {
      figure,
      target: target.describe('The patient.'),
      item,
      wounds: z.int().describe('The health given back.'),
      cost,
    },
    evolve: (state, given) => {
      spend(state, given);
      useUp(state, given.item);
      figureOf(state, given.target).health += given.wounds;
    },
    text: ({ figure, target, wounds }, name) =>
      `${name(figure)} uses a first aid kit: ${name(target)} gets ${wounds} health back.`,
  }),
  event({
    type: 'gearDropped',
    description: 'A figure dropped gear.',
    fields: {
      figure,
      dropped: z.array(z.string()).describe('The items. A backpack takes its contents with it.'),
      position: positionSchema.describe('Where they lie.'),
      cost,
    },
    evolve: (state, drop) => {
      spend(state, drop).hasDroppedGear = true;
      moveGear(state, drop.dropped, null, drop.position);
    },
    text: ({ figure, dropped }, name) => `${name(figure)} drops ${listItems(dropped, name)}.`,
  }),
  event({
    type: 'gearPickedUp',
    description: 'A figure picked up an item, or a backpack with its contents.',
    fields: {
      figure,
      item,
      points: z.int().describe("This round's action points, with the new load."),
      cost: cost.describe('The action points spent, with those lost to the new load.'),
    },
    evolve: (state, taken) => {
      spend(state, taken).actionPoints = taken.points;
      moveGear(state, [taken.item], taken.figure, null);
    },
    text: ({ figure, item, cost }, name) =>
      `${name(figure)} picks up the ${name(item, 'item')}, for ${cost} AP.`,
  }),
] as const;

export const EVENTS = [...SEQUENCE, ...MOVEMENT, ...COMBAT, ...GEAR] as const;
export type Event = EventOf<typeof EVENTS>;
