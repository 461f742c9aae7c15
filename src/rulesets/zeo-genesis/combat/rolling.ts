import { figureOf, named, refuse, z } from '../../../sdk';
import { loseCohesion } from './damage';
import type { Event } from '../events';
import type { FrameOf, Strike } from '../frames';
import { oddsOfReroll } from './odds';
import { isStructure, profileOf, topFrame, type State } from '../state';
import { COMBAT_EFFECTS, combatResultOf, D10, type CombatResult } from '../tables';
import { rerollOf } from './strike-chances';
import { figureAction, rollD10, type Play } from '../vocabulary';

function successes(faces: readonly number[], needed: number): number {
  return faces.filter((face) => face >= needed).length;
}

function rollHits(play: Play, purpose: 'toHit' | 'rerollToHit', strike: Strike, dice: number): number {
  const { figure, target, needed, modifiers } = strike;
  return successes(
    play.roll(purpose, dice, D10, { roller: figure, against: target, needed, modifiers }),
    needed,
  );
}

function rollCombatDie(
  play: Play,
  purpose: 'combatDie' | 'rerollCombatDie',
  { figure, target }: Strike,
): number {
  return rollD10(play, purpose, { roller: figure, against: target });
}

function resultOf(state: State, strike: Strike, face: number): CombatResult {
  return combatResultOf(profileOf(state, figureOf(state, strike.figure)).faction, face);
}

function missOf({ figure, target }: Strike): Extract<Event, { type: 'strikeResolved' }> {
  const nothing = { hitsScored: 0, saves: 0, combatResult: null, losses: 0, knockback: false };
  return { type: 'strikeResolved', figure, target, ...nothing };
}

function rollDemolition(play: Play, strike: Strike): void {
  const { figure, target, needed, modifiers } = strike;
  const face = rollD10(play, 'demolition', { roller: figure, against: target, needed, modifiers });
  const hits = successes([face], needed);
  play.emit({ ...missOf(strike), hitsScored: hits, losses: hits, demolition: true });
}

/** Step 3 of the sheet's summary: the attack dice and the Combat Die, with their rerolls. */
function rollAttack(play: Play, strike: Strike): void {
  const { figure, dice } = strike;
  const skill = rerollOf(
    play.state,
    figureOf(play.state, strike.figure),
    figureOf(play.state, strike.target),
  );
  let hits = rollHits(play, 'toHit', strike, dice);
  // With no hit the Combat Die is worth nothing, so a Zeo Hunter has no choice to make.
  const automatic = skill === 'SUPPORT_KILLER' || (skill === 'ZEO_HUNTER' && hits === 0);
  if (automatic) hits += rollHits(play, 'rerollToHit', strike, dice - hits);
  if (hits === 0) {
    play.emit(missOf(strike));
    return;
  }
  const combatFace = rollCombatDie(play, 'combatDie', strike);
  if (skill !== 'ZEO_HUNTER' || automatic) rollArmor(play, strike, hits, combatFace);
  else if (hits === dice && resultOf(play.state, strike, combatFace) === 'NO_EFFECT')
    rollArmor(play, strike, hits, rollCombatDie(play, 'rerollCombatDie', strike));
  else play.emit({ type: 'rerollOffered', figure, hitsScored: hits, combatFace });
}

export function rollStrike(play: Play, strike: Strike): void {
  if (isStructure(play.state, figureOf(play.state, strike.target))) rollDemolition(play, strike);
  else rollAttack(play, strike);
}

/** Steps 4 and 5. The losses and any knockback go on the stack, since a Bodyguard may step in. */
function rollArmor(play: Play, strike: Strike, hits: number, combatFace: number): void {
  const { state } = play;
  const { figure, target, armor, damage } = strike;
  const saves = successes(
    play.roll('armor', armor, D10, { roller: target, against: figure, needed: damage }),
    damage,
  );
  const combatResult = saves <= hits ? resultOf(state, strike, combatFace) : null;
  const effect = COMBAT_EFFECTS[combatResult ?? 'NO_EFFECT'];
  const losses = (hits > saves ? 1 : 0) + (effect.defenseDown ? 1 : 0);
  const knockback = effect.knockback ?? false;
  play.emit({
    type: 'strikeResolved',
    figure,
    target,
    hitsScored: hits,
    saves,
    combatResult,
    losses,
    knockback,
  });
  for (const overload of [hits > saves ? strike.overload : null, effect.overload]) {
    if (overload) play.emit({ type: 'overloadGained', figure: target, overload });
  }
  const { tokens, side } = figureOf(state, target);
  if (effect.losesToken && tokens > 0) play.emit({ type: 'pointSpent', figure: target, spend: 'TOKEN' });
  loseCohesion(play, side, effect.cohesion ?? 0);
}

export function keepRoll(play: Play, { strike, hits, combatFace }: FrameOf<'REROLL'>): void {
  rollArmor(play, strike, hits, combatFace);
}

const rerollSchema = named(
  'ZeoGenesisReroll',
  'What a Zeo Hunter rolls again.',
  z.enum(['MISSES', 'COMBAT_DIE']),
);

export const reroll = figureAction({
  type: 'reroll',
  description: 'A Zeo Hunter rolls its misses, or its Combat Die, again.',
  fields: { dice: rerollSchema },
  decisions: ['REROLL'],
  check(state, hunter, { dice }) {
    const { strike, hits } = topFrame(state, 'REROLL');
    return dice === 'MISSES' && hits === strike.dice
      ? refuse('zg.skill.zeoHunter', () => `${hunter.name} has no miss to roll again.`)
      : null;
  },
  options: () => rerollSchema.options.map((dice) => ({ dice })),
  resolve(play, _hunter, { dice }) {
    const { strike, hits, combatFace } = topFrame(play.state, 'REROLL');
    if (dice === 'MISSES')
      rollArmor(play, strike, hits + rollHits(play, 'rerollToHit', strike, strike.dice - hits), combatFace);
    else rollArmor(play, strike, hits, rollCombatDie(play, 'rerollCombatDie', strike));
  },
  odds: (state, _hunter, { dice }) => oddsOfReroll(state, dice),
  hint: (_state, _hunter, { dice }) => (dice === 'MISSES' ? 'Reroll the misses' : 'Reroll the Combat Die'),
});
