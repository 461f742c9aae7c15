import { canonicalJson, sha256 } from '../../src/match/digest';

/** Words for people may be put better. */
const WORDS = /^(summary|label|prompt)$/;

const factsOf = ({ state, result, awaiting, clocks, paused, recordHash }) =>
  JSON.parse(JSON.stringify({ state, result, awaiting, clocks, paused, recordHash }));

function pick(value, keep, path) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => pick(item, keep, path));
  const kept = Object.entries(value).filter(([key]) => !WORDS.test(key) && keep(`${path}.${key}`));
  return Object.fromEntries(kept.map(([key, item]) => [key, pick(item, keep, `${path}.${key}`)]));
}

/** A digest of a published game, over the fields whose paths `keep` accepts: a later release may add others. */
export function stateDigest(game, keep) {
  return sha256(canonicalJson(pick(factsOf(game), keep, game.ruleset))).slice(0, 8);
}
