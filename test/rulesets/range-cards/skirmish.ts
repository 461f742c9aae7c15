import { rectangle } from '../../../src/boards/table/schema';
import { ScriptedGame } from '../../support/scripted-game';

export const box = (id, kind, x, y, width, depth, height, more = {}) => ({
  id,
  kind,
  footprint: rectangle(x, y, width, depth),
  height,
  ...more,
});

/** The sheet's backpack. */
export const BACKPACK = {
  id: 'pack',
  kind: 'BACKPACK',
  contents: [
    { id: 'grenade', kind: 'CS_GRENADE' },
    { id: 'mag-1', kind: 'MAGAZINE', fits: 'rifle' },
    { id: 'mag-2', kind: 'MAGAZINE', fits: 'rifle' },
    { id: 'kit', kind: 'FIRST_AID_KIT' },
  ],
};

export const soldier = (id, side, x, y, more = {}) => ({
  id,
  side,
  position: { x, y },
  facing: side === 'red' ? 90 : 270,
  ...more,
});

/** Ann, of red, at 5,10, and Bob, of blue, at 15,10, face each other with rifles on a 40" by 20" table. */
export function scenario({ ann = {}, bob = {}, others = [], terrain = [], ...rest } = {}) {
  return {
    ruleset: 'range-cards',
    table: { width: 40, height: 20, terrain },
    figures: [soldier('ann', 'red', 5, 10, ann), soldier('bob', 'blue', 15, 10, bob), ...others],
    ...rest,
  };
}

export const skirmish = (changes?) => new ScriptedGame(scenario(changes));

export const by =
  (figure) =>
  (type, fields = {}) => ({ type, figure, ...fields });
export const [ann, bob] = [by('ann'), by('bob')];
export const at = (x, y, z?) => ({ position: z === undefined ? { x, y } : { x, y, z } });
export const to = (x, y) => ({ to: { x, y } });
export const AT_BOB = { target: 'bob' };

export function nextRound(game) {
  const { round } = game.view();
  return game.passUntil((view) => view.round > round);
}

export const refusedBy = (rule, detail) => ({ rule, detail: expect.stringMatching(detail) });
