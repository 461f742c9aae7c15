import { at, BACKPACK, box, scenario, soldier } from './skirmish';

const crowbar = (id) => ({ id, kind: 'CROWBAR' });

export const scenarios = [
  scenario({
    name: 'A brawl by the shed',
    terrain: [box('shed', 'BUILDING', 3, 6.5, 4, 3, 2), box('door', 'DOOR', 4, 10.5, 3, 0.3, 3)],
    ann: { wounds: 1, health: 30, roundsLoaded: 2, gear: [BACKPACK, crowbar('bar-1')] },
    bob: { ...at(6, 10), health: 30, gear: [crowbar('bar-2')] },
    others: [soldier('cy', 'red', 4, 7), soldier('di', 'blue', 6.5, 7, { weapon: 'smg' })],
    options: { rounds: 4 },
  }),
];
