import { known, refuse, sumOf, withId, type Position, type Refusal } from '../../../sdk';
import { itemName } from '../names';
import type { RuleId } from '../rules';
import { itemsAt, type Figure, type Item, type Profile, type State, type WritableItem } from '../state';
import { HANDS, type Use } from '../tables';

export function profileOf(state: State, item: Item): Profile {
  return withId(state.setup.profiles, item.profile);
}

/** The first of a kind is called by its profile's id, and later ones are numbered: `rifle`, `rifle-2`. */
export function newItem(profile: Profile, taken: ReadonlySet<string>): WritableItem {
  let id = profile.id;
  for (let copy = 2; taken.has(id); copy++) id = `${profile.id}-${copy}`;
  return { id, profile: profile.id, rounds: profile.rounds };
}

export function carriedBy<I>({ hands, storage }: { hands: readonly I[]; storage: readonly I[] }): I[] {
  return [...hands, ...storage];
}

export function findCarried({ hands, storage }: Figure, id: string): Item | undefined {
  return hands.find((item) => item.id === id) ?? storage.find((item) => item.id === id);
}

/** An item that the figure is known to carry. */
export function itemOf(figure: Figure, id: string): Item {
  return known(findCarried(figure, id), 'such item');
}

export function carriedFor(state: State, figure: Figure, use: Use): Item[] {
  return carriedBy(figure).filter((item) => profileOf(state, item).use === use);
}

export function isGun({ use, rounds }: Profile): boolean {
  return use === 'WEAPON' && rounds > 0;
}

export function loadedGuns(state: State, figure: Figure): Item[] {
  return figure.hands.filter((item) => item.rounds > 0 && isGun(profileOf(state, item)));
}

export function spareRounds(state: State, figure: Figure): number {
  return sumOf(carriedFor(state, figure, 'ROUNDS'), ({ rounds }) => rounds);
}

export function lootOf(state: State, figure: Figure): number {
  return sumOf(carriedBy(figure), (item) => profileOf(state, item).value);
}

export function lootAt(state: State, square: Position): Item[] {
  return itemsAt(state, square).filter((item) => profileOf(state, item).use === 'LOOT');
}

export function handsFor(state: State, items: readonly Item[]): number {
  return sumOf(items, (item) => profileOf(state, item).hands);
}

export function hasHandsFor(state: State, figure: Figure, item: Item): boolean {
  return handsFor(state, figure.hands) + profileOf(state, item).hands <= HANDS;
}

export function checkGunInHand(
  state: State,
  figure: Figure,
  id: string,
  notAGun: RuleId,
): Refusal<RuleId> | null {
  const item = figure.hands.find((held) => held.id === id);
  if (!item) {
    return refuse('cc.hands', () =>
      findCarried(figure, id)
        ? `${figure.name} has the ${itemName(state, id)} in storage, not in hand.`
        : `${figure.name} carries no "${id}".`,
    );
  }
  return isGun(profileOf(state, item))
    ? null
    : refuse(notAGun, () => `The ${itemName(state, id)} is not a gun.`);
}
