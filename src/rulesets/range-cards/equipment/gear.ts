import { canSee, idSchema, idsOf, known, placeOf, postAt, rangeBetween, refuse, z } from '../../../sdk';
import { bodyOf, sceneNow } from '../map';
import { listItems, mention, nameOfItem } from '../names';
import { MOST_ITEMS } from '../scenarios/schema';
import { costOfGear, gearOf, type Figure, type State } from '../state';
import { ACTION_COST, FULL_POINTS } from '../tables';
import { checkAfford, figureAction } from '../vocabulary';

/** How tall an item is as it lies, in inches. */
const ITEM_HEIGHT = 0.1;

export const dropGear = figureAction({
  type: 'dropGear',
  description: 'Drops any number of items where it stands, once in a round. 1 AP.',
  fields: {
    items: z.array(idSchema).min(1).max(MOST_ITEMS).describe('A backpack takes its contents with it.'),
  },
  able(state, figure) {
    if (figure.hasDroppedGear)
      return refuse('rc.gear', () => `${figure.name} has dropped gear in this round already.`);
    if (gearOf(state, figure).length === 0) return refuse('rc.gear', () => `${figure.name} carries no gear.`);
    return checkAfford(state, figure);
  },
  check(state, figure, { items }) {
    const carried = idsOf(gearOf(state, figure));
    const missing = items.find((id) => !carried.includes(id));
    if (missing !== undefined)
      return refuse('rc.gear', () => `${figure.name} does not carry ${mention(state, missing)}.`);
    return new Set(items).size < items.length ? refuse('rc.gear', () => 'An item is named twice.') : null;
  },
  options(state, figure) {
    const loose = idsOf(gearOf(state, figure).filter(({ inside }) => inside === null));
    const choices = [...loose.map((id) => [id]), ...(loose.length > 1 ? [loose] : [])];
    return choices.map((items) => ({ items }));
  },
  form(state, figure) {
    const carried = idsOf(gearOf(state, figure));
    return carried.length > 1 ? { items: { items: { enum: carried }, uniqueItems: true } } : null;
  },
  resolve: (play, figure, { items }) =>
    play.emit({
      type: 'gearDropped',
      figure: figure.id,
      dropped: items,
      position: placeOf(figure),
      cost: ACTION_COST,
    }),
  cost: ACTION_COST,
  hint: (_state, _figure, { items }, name) => `Drop ${listItems(items, name)}`,
});

/** The cost of a figure's gear once it has taken an item, and whatever is in that. */
function loadWith(state: State, figure: Figure, item: string): number {
  return costOfGear(
    state.gear.filter(({ id, inside, carrier }) => carrier === figure.id || id === item || inside === item),
  );
}

/** The round's AP once an item is taken, and what that costs now. Gear that the round began with is paid for already. */
function priceOfTaking(state: State, figure: Figure, item: string): { points: number; cost: number } {
  const points = Math.min(figure.actionPoints, FULL_POINTS - loadWith(state, figure, item));
  return { points, cost: ACTION_COST + figure.actionPoints - points };
}

export const pickUpGear = figureAction({
  type: 'pickUpGear',
  description:
    'Picks up one item, or a backpack with its contents. 1 AP, and at once the cost of the new load.',
  fields: { item: idSchema.describe('An item that lies within reach, loose or in a backpack.') },
  able: (state, figure) => checkAfford(state, figure),
  check(state, figure, { item }) {
    const lying = state.gear.find(({ id }) => id === item);
    if (!lying?.position)
      return refuse(
        'rc.gear',
        () => `${figure.name} cannot pick up ${mention(state, item)}, which is not lying on the table.`,
      );
    const { position } = lying;
    const what = (): string => nameOfItem(state, lying);
    const body = bodyOf(state, figure);
    const range = rangeBetween(body, position);
    const { pickUpRange } = state.setup.options;
    if (range > pickUpRange)
      return refuse(
        'rc.gear',
        () => `The ${what()} is ${range}" from ${figure.name}, who can reach ${pickUpRange}".`,
      );
    const terrain = { ...sceneNow(state), bodies: [] };
    if (!canSee(terrain, body, postAt(terrain, position, ITEM_HEIGHT)))
      return refuse('rc.gear', () => `The ${what()} is behind terrain.`);
    const load = loadWith(state, figure, item);
    if (load >= FULL_POINTS)
      return refuse(
        'rc.gear',
        () => `With the ${what()}, ${figure.name}'s gear would cost ${load} AP, and leave it none.`,
      );
    const { cost } = priceOfTaking(state, figure, item);
    const unpaid = checkAfford(state, figure, cost);
    return (
      unpaid &&
      refuse(
        unpaid.rule,
        () =>
          `${unpaid.explain()} That is ${ACTION_COST} to pick up the ${what()}, and ${cost - ACTION_COST} to carry it.`,
      )
    );
  },
  options(state, figure) {
    const [body, { pickUpRange }] = [bodyOf(state, figure), state.setup.options];
    const near = state.gear.filter(({ position }) => position && rangeBetween(body, position) <= pickUpRange);
    return near.map(({ id }) => ({ item: id }));
  },
  resolve: (play, figure, { item }) =>
    play.emit({ type: 'gearPickedUp', figure: figure.id, item, ...priceOfTaking(play.state, figure, item) }),
  hint: (state, figure, { item }, name) => ({
    cost: priceOfTaking(state, figure, item).cost,
    text: `Pick up the ${name(item, 'item')}`,
    position: known(state.gear.find(({ id }) => id === item)?.position, 'such item on the table'),
  }),
});
