import type { VNode } from 'preact';
import type { Odds } from '../api';
import { ruleText, useScene } from '../game/context';
import { Facts } from '../ui/fields';
import { percent, rounded, signed } from '../words';
import { chanceOf } from './choices';
import { actionInWords, neededInWords, outcomeInWords, riskInWords } from './wording';

function risksIn({ outcomes, byResponse = [] }: Odds): string[] {
  const risks = outcomes.flatMap(({ name, probability }) => {
    const words = riskInWords(name);
    return words && probability > 0 ? `${percent(probability)} ${words}` : [];
  });
  // The headline odds are those if the other side does not shoot back.
  const worst = Math.max(0, ...byResponse.map((response) => chanceOf(response.odds, 'SELF_HIT') ?? 0));
  return risks.length === 0 && worst > 0 ? [`up to ${percent(worst)} to be hit back`] : risks;
}

export function OddsInBrief({ odds }: { odds: Odds }): VNode | null {
  const risks = risksIn(odds);
  // An answer to an attack that makes none of its own has no use for a chance to hit.
  const isDefence = chanceOf(odds, 'HIT') === 0 && chanceOf(odds, 'SELF_HIT') !== undefined;
  const hit = isDefence ? undefined : chanceOf(odds, 'HIT');
  const removed = chanceOf(odds, 'TARGET_REMOVED') ?? 0;
  if (isDefence && risks.length === 0) return <span class="odds">No risk</span>;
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
        facts={byResponse.map((response) => {
          const back = chanceOf(response.odds, 'SELF_HIT');
          const hit = percent(chanceOf(response.odds, 'HIT') ?? 0);
          return [actionInWords(response.action), back ? `${hit}, and ${percent(back)} back` : hit];
        })}
      />
    </div>
  );
}
