import { at, counted, figureOf, theFirst, z } from '../../../sdk';
import { act, carried, cost, door, event, figure, setDoor, target, the, weapon } from './fields';
import { carriedBy } from '../equipment/gear';
import { SYMBOL } from '../map';
import { itemSchema, type WritableFigure, type WritableItem, type WritableState } from '../state';
import { placeSchema, type Place } from '../tables';

const item = z.string().describe("The item's id.");
const into = placeSchema;

function takeFrom(owner: WritableFigure, id: string): WritableItem {
  const taken = carried(owner, id);
  owner.hands = owner.hands.filter((each) => each !== taken);
  owner.storage = owner.storage.filter((each) => each !== taken);
  return taken;
}

function takeFromFloor(state: WritableState, id: string): WritableItem {
  const taken = theFirst(state.floor, (lying) => lying.item.id === id);
  state.floor = state.floor.filter((lying) => lying !== taken);
  return taken.item;
}

function put(owner: WritableFigure, thing: WritableItem, place: Place): void {
  (place === 'HAND' ? owner.hands : owner.storage).push(thing);
}

export const ITEM_EVENTS = [
  event({
    type: 'weaponReloaded',
    description:
      'Rounds went from a packet into a gun. An empty packet is gone. A reload may draw on several.',
    fields: { figure, weapon, item, rounds: z.int().describe('How many.'), cost },
    evolve: (state, load) => {
      const loader = act(state, load);
      const packet = carried(loader, load.item);
      carried(loader, load.weapon).rounds += load.rounds;
      packet.rounds -= load.rounds;
      if (packet.rounds === 0) takeFrom(loader, packet.id);
    },
    text: (load, name) =>
      `${name(load.figure)} loads ${counted(load.rounds, 'round')} into ${the(name, load.weapon)}.`,
  }),
  event({
    type: 'woundHealed',
    description: 'A figure used up a remedy on itself or a friend.',
    fields: { figure, target: z.string().describe('The figure healed.'), item, cost },
    evolve: (state, cure) => {
      takeFrom(act(state, cure), cure.item);
      figureOf(state, cure.target).wounds--;
    },
    text: ({ figure, target, item }, name) =>
      `${name(figure)} heals a wound${target === figure ? '' : ` of ${name(target)}`} with ${the(name, item)}.`,
  }),
  event({
    type: 'doorUnlocked',
    description: 'A key made a locked door a closed one.',
    fields: { figure, item, door, cost },
    evolve: (state, unlocking) => {
      act(state, unlocking);
      setDoor(state, unlocking.door, SYMBOL.closed);
    },
    text: ({ figure, item, door }, name) =>
      `${name(figure)} unlocks the door at ${at(door)} with ${the(name, item)}.`,
  }),
  event({
    type: 'itemPicked',
    description: 'A figure picked up an item.',
    fields: { figure, item, into },
    evolve: (state, pick) => put(act(state, pick), takeFromFloor(state, pick.item), pick.into),
    text: (pick, name) => `${name(pick.figure)} picks up ${the(name, pick.item)}.`,
  }),
  event({
    type: 'chestOpened',
    description: 'A figure picked up a chest, and has what was in it instead.',
    fields: { figure, item, chestHeld: itemSchema, into },
    evolve: (state, find) => {
      takeFromFloor(state, find.item);
      put(act(state, find), { ...find.chestHeld }, find.into);
    },
    text: (find, name) =>
      `${name(find.figure)} opens ${the(name, find.item)}, and finds ${the(name, find.chestHeld.id)}.`,
  }),
  event({
    type: 'itemGiven',
    description: 'A figure passed an item to a friend.',
    fields: { figure, target, item, into, cost },
    evolve: (state, gift) =>
      put(figureOf(state, gift.target), takeFrom(act(state, gift), gift.item), gift.into),
    text: (gift, name) => `${name(gift.figure)} gives ${the(name, gift.item)} to ${name(gift.target)}.`,
  }),
  event({
    type: 'weaponsChanged',
    description: 'A figure changed what it holds. All else that it carries is in storage.',
    fields: { figure, nowHeld: z.array(z.string()).describe('The items in its hands.'), cost },
    evolve: (state, change) => {
      const owner = act(state, change);
      const held = change.nowHeld.map((id) => takeFrom(owner, id));
      owner.storage = carriedBy(owner);
      owner.hands = held;
    },
    text: ({ figure, nowHeld }, name) =>
      `${name(figure)} now holds ${nowHeld.map((id) => the(name, id)).join(' and ') || 'nothing'}.`,
  }),
] as const;
