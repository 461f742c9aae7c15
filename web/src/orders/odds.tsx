import type { VNode } from 'preact';
import type { Odds } from '../api';
import { ruleText, useScene } from '../game/context';
import { percent, rounded, signed } from '../words';
import { chanceOf } from './choices';
import { actionInWords, neededInWords, outcomeInWords } from './wording';

/** The risks that an option's row warns of, each with the words that follow its chance. */
const RISKS = { FRIEND_HIT: 'to hit a friend', SELF_HIT: 'to be hit', SELF_REMOVED: 'to be removed' };

export function OddsInBrief({ odds }: { odds: Odds }): VNode | null {
  const hit = chanceOf(odds, 'HIT');
  const removed = chanceOf(odds, 'TARGET_REMOVED') ?? 0;
  const risks = Object.entries(RISKS).flatMap(([name, words]) => {
    const risk = chanceOf(odds, name) ?? 0;
    return risk > 0 ? [`${percent(risk)} ${words}`] : [];
  });
  if (hit === undefined && risks.length === 0) return null;
  return (
    <span class="odds" title={odds.assumes}>
      {hit !== undefined && (
        <>
          <span class="bar" aria-hidden="true">
            <span style={{ width: `${hit * 100}%` }} />
            <span style={{ width: `${removed * 100}%` }} />
          </span>
          <b>{percent(hit)} hit</b>
        </>
      )}
      {removed > 0 && <span>{percent(removed)} out</span>}
      {risks.map((risk) => (
        <span key={risk} class="warning">
          {risk}
        </span>
      ))}
    </span>
  );
}

function Facts({ facts }: { facts: readonly (readonly [string, string | number])[] }): VNode {
  return (
    <dl class="facts">
      {facts.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function OddsInFull({ odds }: { odds: Odds }): VNode {
  const { outcomes, expectedDamage, modifiers, assumes, byResponse = [] } = odds;
  const needed = neededInWords(odds.needed, chanceOf(odds, 'HIT'));
  const { ruleset } = useScene();
  return (
    <div class="explanation">
      {assumes !== undefined && <p>{assumes}</p>}
      <Facts
        facts={[
          ...outcomes.map(({ name, probability }) => [outcomeInWords(name), percent(probability)] as const),
          ['Mean damage', rounded(expectedDamage)],
          ...(needed ? [needed] : []),
        ]}
      />
      {modifiers.length > 0 && <h3>Modifiers</h3>}
      <Facts facts={modifiers.map(({ rule, value }) => [ruleText(ruleset, rule) ?? rule, signed(value)])} />
      {byResponse.length > 0 && <h3>To hit, by the other side’s answer</h3>}
      <Facts
        facts={byResponse.map((response) => [
          actionInWords(response.action),
          percent(chanceOf(response.odds, 'HIT') ?? 0),
        ])}
      />
    </div>
  );
}
