import { rectangle } from '../../../src/boards/table/schema';
import { cloneState } from '../../../src/kernel/state';
import { PROFILES } from '../../../src/rulesets/zeo-genesis/forces/profiles';
import { ScriptedGame } from '../../support/scripted-game';

/** A model named for its profile. The GuardCorps face east, and the Pact west. */
export function at(profile, x, y, more = {}) {
  const side = more['side'] ?? PROFILES.find(({ id }) => id === profile).faction.toLowerCase();
  const id = more['id'] ?? profile.replace('stormer-', '');
  return { id, name: id, side, profile, position: { x, y }, facing: side === 'pact' ? 270 : 90, ...more };
}

/** One with no token, which cannot react. */
export const spent = (profile, x, y, more = {}) => at(profile, x, y, { tokens: 0, ...more });

export const offTable = (profile, more = {}) =>
  at(profile, 0, 0, { position: undefined, facing: undefined, ...more });

export const block = (x, y, width, depth, height, id = 'block') => ({
  id,
  footprint: rectangle(x, y, width, depth),
  height,
});

export const site = (id, x, y, more = {}) => ({ id, position: { x, y }, ...more });

/** A bare 36" table. The first figure's side goes first, and Cohesion and Impetus are off unless `options` has them. */
export function scenario(figures, { terrain = [], options = {}, guardcorps = {}, pact = {}, ...rest } = {}) {
  const document = {
    ruleset: 'zeo-genesis',
    table: { width: 36, height: 36, terrain },
    forces: [
      { seat: 'guardcorps', ...guardcorps },
      { seat: 'pact', ...pact },
    ],
    figures,
    options: { firstPlayer: figures[0].side, useCohesion: false, useImpetus: false, ...options },
    ...rest,
  };
  return JSON.parse(JSON.stringify(document));
}

export const activate = (figure, mode, spend = 'TOKEN') => ({ type: 'activate', figure, mode, spend });
export const move = (figure, x, y, more = {}) => ({ type: 'move', figure, to: { x, y }, ...more });
export const shoot = (figure, weapon, target) => ({
  type: 'shoot',
  figure,
  weapon,
  [typeof target === 'string' ? 'target' : 'point']: target,
});
export const melee = (figure, weapon, target) => ({ type: 'melee', figure, weapon, target });
export const react = (figure, reaction, more = {}) => ({
  type: 'react',
  figure,
  reaction,
  spend: 'TOKEN',
  ...more,
});
export const end = (figure) => ({ type: 'endActivation', figure });
export const DECLINE = { type: 'decline' };
export const REGROUP = { type: 'regroup' };

export const ones = (count) => Array(count).fill(1);
/** An attack of so many dice that scores nothing. */
export const miss = (dice) => ({ toHit: ones(dice) });

export const game = (figures, more = {}, rolls = {}) => new ScriptedGame(scenario(figures, more), rolls);

/** The first figure, activated in a mode. */
export const acting = (mode, figures, more = {}) => game(figures, more).play(activate(figures[0].id, mode));

export const forceOf = (played, seat) => played.view().forces.find((force) => force.seat === seat);
export const ruleAgainst = (played, action) => played.refusal(action)?.rule ?? null;
export const listed = (played, type) => played.legalActions.filter((action) => action.type === type);

/** The strikes that a legal action leads to, leaving the game as it is. Modifiers come as `{rule: value}`. */
export function strikesAfter(played, action) {
  expect(played.refusal(action)).toBeNull();
  const events = played.referee.apply(cloneState(played.state), action, { roll: (_, count) => ones(count) });
  const byRule = (modifiers) => Object.fromEntries(modifiers.map(({ rule, value }) => [rule, value]));
  return events
    .flatMap((event) => event.strikes ?? [])
    .map((strike) => ({
      ...strike,
      modifiers: byRule(strike.modifiers),
      armorModifiers: byRule(strike.armorModifiers),
    }));
}

export const strikeAfter = (played, action) => strikesAfter(played, action)[0];
