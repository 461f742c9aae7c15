import {
  at,
  combinations,
  EIGHT_WAYS,
  facingOf,
  figureOf,
  findFigure,
  flatMap,
  idSchema,
  idsOf,
  known,
  oncePerList,
  placeOf,
  refuse,
  squareAhead,
  withId,
  z,
  type Position,
} from '../../../sdk';
import {
  carriedBy,
  carriedFor,
  checkGunInHand,
  findCarried,
  handsFor,
  hasHandsFor,
  itemOf,
  newItem,
  profileOf,
} from './gear';
import { areAdjacent, SYMBOL, terrainAt } from '../map';
import { itemName, theItem, theItems } from '../names';
import { itemsIn, itemsUnder, type Figure, type Item, type State } from '../state';
import { COST, D6, HANDS, PLACES, placeSchema, type Place } from '../tables';
import { figureAction, type Play, type Refusal } from '../vocabulary';

const carriedItem = idSchema.describe('An item in its hands or storage.');

function checkCarried(figure: Figure, id: string, rule: Refusal['rule']): Refusal | null {
  return findCarried(figure, id) ? null : refuse(rule, () => `${figure.name} carries no "${id}".`);
}

function checkRoom(state: State, figure: Figure, item: Item, into: Place): Refusal | null {
  if (into === 'STORAGE' || hasHandsFor(state, figure, item)) return null;
  return refuse(
    'cc.hands',
    () => `${figure.name} has too few free hands for the ${itemName(state, item.id)}.`,
  );
}

const friendsBeside = oncePerList((state: State, figure: Figure): readonly Figure[] =>
  state.figures.filter(
    ({ side, position }) => side === figure.side && areAdjacent(state, figure.position, position),
  ),
);

function checkFriend(state: State, figure: Figure, id: string, rule: Refusal['rule']): Refusal | null {
  const friend = findFigure(state, id);
  if (friend?.side === figure.side && areAdjacent(state, figure.position, friend.position)) return null;
  return refuse(rule, () => `${friend?.name ?? `"${id}"`} is not a friend adjacent to ${figure.name}.`);
}

function intoWords(into: Place): string {
  return into === 'HAND' ? 'into a hand' : 'into storage';
}

function roomIn(state: State, gun: Item): number {
  return profileOf(state, gun).rounds - gun.rounds;
}

export const reload = figureAction({
  type: 'reload',
  description: 'Fills one gun in hand from the spare rounds that it carries. 1 AP.',
  fields: { weapon: idSchema.describe('A gun in hand that is not full.') },
  check(state, figure, { weapon }) {
    const refusal = checkGunInHand(state, figure, weapon, 'cc.reload');
    if (refusal) return refusal;
    if (roomIn(state, itemOf(figure, weapon)) === 0)
      return refuse('cc.reload', () => `The ${itemName(state, weapon)} is full.`);
    if (carriedFor(state, figure, 'ROUNDS').length > 0) return null;
    return refuse('cc.reload', () => `${figure.name} has no spare rounds.`);
  },
  options: (_, figure) => figure.hands.map(({ id }) => ({ type: 'reload', figure: figure.id, weapon: id })),
  resolve(play, figure, { weapon }) {
    const gun = itemOf(figure, weapon);
    for (const [index, packet] of carriedFor(play.state, figure, 'ROUNDS').entries()) {
      const rounds = Math.min(packet.rounds, roomIn(play.state, gun));
      if (rounds === 0) break;
      const cost = index === 0 ? COST.reload : 0;
      play.emit({ type: 'weaponReloaded', figure: figure.id, weapon, item: packet.id, rounds, cost });
    }
  },
  cost: COST.reload,
  hint: (state, figure, { weapon }) => `Reload ${theItem(state, figure, weapon)}`,
});

/** The door that a key would unlock: the one straight ahead, or else the first in reading order. */
export function lockBeside(state: State, figure: Figure): Position | undefined {
  const from = placeOf(figure);
  const isLock = (square: Position): boolean =>
    terrainAt(state, square.x, square.y) === SYMBOL.locked && areAdjacent(state, from, square);
  const ahead = squareAhead(from, facingOf(figure));
  return isLock(ahead)
    ? ahead
    : EIGHT_WAYS.map(({ x, y }) => ({ x: from.x + x, y: from.y + y })).find(isLock);
}

function checkHealing(state: State, figure: Figure, id: string): Refusal | null {
  const refusal = id === figure.id ? null : checkFriend(state, figure, id, 'cc.items');
  if (refusal) return refusal;
  const { name, wounds } = figureOf(state, id);
  return wounds > 0 ? null : refuse('cc.items', () => `${name} has no wound to heal.`);
}

function checkUnlocking(state: State, figure: Figure, target: string | undefined): Refusal | null {
  if (target !== undefined)
    return refuse('cc.items', () => 'A key takes no target: it unlocks an adjacent door.');
  return lockBeside(state, figure)
    ? null
    : refuse('cc.items', () => `No locked door is next to ${figure.name}.`);
}

/** The door that using this item unlocks, if it is a key. */
function doorFor(state: State, figure: Figure, item: string): Position | undefined {
  return profileOf(state, itemOf(figure, item)).use === 'KEY' ? lockBeside(state, figure) : undefined;
}

export const useItem = figureAction({
  type: 'useItem',
  description: 'Heals a wound with a remedy, or unlocks an adjacent door with a key. 1 AP.',
  fields: {
    item: carriedItem,
    target: idSchema.optional().describe('The adjacent friend to heal. By default, the figure itself.'),
  },
  check(state, figure, { item, target }) {
    const refusal = checkCarried(figure, item, 'cc.items');
    if (refusal) return refusal;
    const { use } = profileOf(state, itemOf(figure, item));
    if (use === 'HEAL') return checkHealing(state, figure, target ?? figure.id);
    if (use === 'KEY') return checkUnlocking(state, figure, target);
    return refuse('cc.items', () => `The ${itemName(state, item)} is neither a remedy nor a key.`);
  },
  options: (state, figure) =>
    flatMap(carriedBy(figure), (item) => {
      const { use } = profileOf(state, item);
      const alone: { item: string; target?: string } = { item: item.id };
      if (use === 'HEAL')
        return [alone, ...friendsBeside(state, figure).map(({ id }) => ({ item: item.id, target: id }))];
      return use === 'KEY' ? [alone] : [];
    }),
  // A figure that heals itself may name itself.
  form(state, figure) {
    const remedies = idsOf(carriedFor(state, figure, 'HEAL'));
    return figure.wounds > 0 && remedies.length > 0
      ? { item: { enum: remedies }, target: { const: figure.id } }
      : null;
  },
  resolve(play, figure, { item, target = figure.id }) {
    const door = doorFor(play.state, figure, item);
    const use = { figure: figure.id, item, cost: COST.useItem };
    play.emit(door ? { type: 'doorUnlocked', ...use, door } : { type: 'woundHealed', ...use, target });
  },
  cost: COST.useItem,
  hint(state, figure, { item, target = figure.id }, name) {
    const position = doorFor(state, figure, item);
    return position
      ? { text: `Unlock the door at ${at(position)}`, position }
      : `Heal ${name(target)} with ${theItem(state, figure, item)}`;
  },
});

function openChest(play: Play, figure: Figure, chest: Item, wanted: Place): void {
  const { state } = play;
  const [face = 1] = play.roll('loot', 1, D6, { roller: figure.id });
  const profile = withId(
    state.setup.profiles,
    known(state.setup.lootTable[face - 1], 'such row of the loot table'),
  );
  const chestHeld = newItem(profile, new Set(idsOf(itemsIn(state))));
  const into = hasHandsFor(state, figure, chestHeld) ? wanted : 'STORAGE';
  play.emit({ type: 'chestOpened', figure: figure.id, item: chest.id, chestHeld, into });
}

/** Free, but nothing is ever put down by choice and no chest holds another, so it cannot go on for ever. */
export const pickItem = figureAction({
  type: 'pickItem',
  description: 'Picks up an item from its own square. A chest yields one item from the loot table. Free.',
  fields: { item: idSchema.describe('An item on its square.'), into: placeSchema },
  check(state, figure, { item, into }) {
    const lying = itemsUnder(state, figure).find(({ id }) => id === item);
    if (lying) return checkRoom(state, figure, lying, into);
    return refuse('cc.items.pick', () => `There is no "${item}" on the square of ${figure.name}.`);
  },
  options: (state, figure) =>
    combinations(itemsUnder(state, figure), PLACES, ({ id }, into) => ({ item: id, into })),
  resolve(play, figure, { item, into }) {
    const lying = withId(itemsUnder(play.state, figure), item);
    if (profileOf(play.state, lying).use === 'CHEST') openChest(play, figure, lying, into);
    else play.emit({ type: 'itemPicked', figure: figure.id, item, into });
  },
  cost: COST.pickItem,
  hint: (state, figure, { item, into }) => `Pick up ${theItem(state, figure, item)}, ${intoWords(into)}`,
});

export const giveItem = figureAction({
  type: 'giveItem',
  description: 'Passes an item to an adjacent friend. 1 AP.',
  fields: { item: carriedItem, target: idSchema.describe('An adjacent friend.'), into: placeSchema },
  check: (state, figure, { item, target, into }) =>
    checkCarried(figure, item, 'cc.items.give') ??
    checkFriend(state, figure, target, 'cc.items.give') ??
    checkRoom(state, figureOf(state, target), itemOf(figure, item), into),
  options(state, figure) {
    const gifts = [];
    for (const friend of friendsBeside(state, figure))
      for (const item of carriedBy(figure))
        for (const into of PLACES)
          if (!checkRoom(state, friend, item, into))
            gifts.push({ type: 'giveItem', figure: figure.id, item: item.id, target: friend.id, into });
    return gifts;
  },
  optionsAreLegal: true,
  resolve: (play, figure, { item, target, into }) =>
    play.emit({ type: 'itemGiven', figure: figure.id, target, item, into, cost: COST.giveItem }),
  cost: COST.giveItem,
  hint: (state, figure, { item, target, into }, name) =>
    `Give ${theItem(state, figure, item)} to ${name(target)}, ${intoWords(into)}`,
});

/** Pairs grow with the square of what is carried, so only those of the first few weapons are listed. */
const MOST_PAIRED = 6;

function holdsJust({ hands }: Figure, ids: readonly string[]): boolean {
  return ids.length === hands.length && hands.every(({ id }) => ids.includes(id));
}

export const changeWeapons = figureAction({
  type: 'changeWeapons',
  description: 'Takes any items that it carries in hand, and puts the rest in storage. 1 AP.',
  fields: { hands: z.array(idSchema).max(HANDS).describe('All that it will hold.') },
  check(state, figure, { hands }) {
    const missing = hands.find((id) => !findCarried(figure, id));
    if (missing !== undefined) return checkCarried(figure, missing, 'cc.hands');
    if (hands.length > 1 && hands[0] === hands[1])
      return refuse('cc.hands', () => 'The same item is named twice.');
    const items = hands.map((id) => itemOf(figure, id));
    if (handsFor(state, items) > HANDS)
      return refuse('cc.hands', () => `Two hands cannot hold ${theItems(state, figure, hands)}.`);
    if (!holdsJust(figure, hands)) return null;
    return refuse('cc.hands', () => `That would not change what ${figure.name} holds.`);
  },
  options(state, figure) {
    const weapons = carriedFor(state, figure, 'WEAPON');
    const small = idsOf(weapons.filter((item) => profileOf(state, item).hands === 1)).slice(0, MOST_PAIRED);
    const pairs = flatMap(small, (first) =>
      small.slice(small.indexOf(first) + 1).map((second) => [first, second]),
    );
    const choices = [[], ...weapons.map(({ id }) => [id]), ...pairs].filter((ids) => !holdsJust(figure, ids));
    return choices.map((hands) => ({ type: 'changeWeapons', figure: figure.id, hands }));
  },
  optionsAreLegal: true,
  // Items other than weapons, and pairs in either order.
  form(state, figure) {
    const all = carriedBy(figure);
    const small = all.filter((item) => profileOf(state, item).hands === 1);
    if (small.length < 2 && small.every((item) => profileOf(state, item).use === 'WEAPON')) return null;
    return { hands: { items: { enum: idsOf(small) }, uniqueItems: true } };
  },
  resolve: (play, figure, { hands }) =>
    play.emit({ type: 'weaponsChanged', figure: figure.id, nowHeld: hands, cost: COST.changeWeapons }),
  cost: COST.changeWeapons,
  hint: (state, figure, { hands }) =>
    hands.length > 0 ? `Hold ${theItems(state, figure, hands)}` : 'Put everything in storage',
});
