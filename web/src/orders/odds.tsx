import type { VNode } from 'preact';
import type { Odds } from '../api';
import { ruleText, useScene } from '../game/context';
import { inWords, percent, rounded, signed } from '../words';
import { chanceOf } from './choices';
import { actionInWords } from './wording';

export function OddsInBrief({ odds }: { odds: Odds }): VNode | null {
  const [hit, removed = 0, friend = 0, self = 0] = ['HIT', 'TARGET_REMOVED', 'FRIEND_HIT', 'SELF_HIT'].map(
    (name) => chanceOf(odds, name),
  );
  if (hit === undefined) return null;
  return (
    <span class="odds">
      <span class="bar" aria-hidden="true">
        <span style={{ width: `${hit * 100}%` }} />
        <span style={{ width: `${removed * 100}%` }} />
      </span>
      <b>{percent(hit)} hit</b>
      {removed > 0 && <span>{percent(removed)} out</span>}
      {friend > 0 && <span class="warning">{percent(friend)} friend</span>}
      {self > 0 && <span class="warning">{percent(self)} to be hit</span>}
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

export function OddsInFull({
  odds: { outcomes, needed, expectedDamage, modifiers, byResponse = [] },
}: {
  odds: Odds;
}): VNode {
  const { ruleset } = useScene();
  return (
    <div class="explanation">
      <Facts
        facts={[
          ...outcomes.map(({ name, probability }) => [inWords(name), percent(probability)] as const),
          ['Mean damage', rounded(expectedDamage)],
          ...(needed === null ? [] : [['The dice must show', needed] as const]),
        ]}
      />
      {modifiers.length > 0 && <h3>Modifiers</h3>}
      <Facts facts={modifiers.map(({ rule, value }) => [ruleText(ruleset, rule) ?? rule, signed(value)])} />
      {byResponse.length > 0 && <h3>To hit, by the other side’s answer</h3>}
      <Facts
        facts={byResponse.map(({ action, odds }) => [
          actionInWords(action),
          percent(chanceOf(odds, 'HIT') ?? 0),
        ])}
      />
    </div>
  );
}
