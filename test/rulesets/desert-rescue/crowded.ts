import { Random } from '../../../src/kernel/dice';
import { scenarioA } from '../../../src/rulesets/desert-rescue/scenarios/scenario-a';

/** Scenario A in mid-game, with the squad on foot and so many warriors spread east of it. `endTurn` plays their phase. */
export function crowdedScenario(warriors = 60, seed = 1) {
  const random = new Random(seed);
  const taken = new Set(['32,12', '31,11']);
  const freeHex = (left, width, top, height) => {
    const position = { x: left + random.below(width), y: top + random.below(height) };
    const key = `${position.x},${position.y}`;
    if (taken.has(key)) return freeHex(left, width, top, height);
    taken.add(key);
    return position;
  };
  const squad = scenarioA.figures.map((figure) => ({
    ...figure,
    position: figure.position ?? (figure.role === 'APC' ? { x: 3, y: 12 } : freeHex(8, 6, 8, 8)),
  }));
  const horde = Array.from({ length: warriors }, (_, index) => ({
    id: `fuzzy-${index + 1}`,
    role: 'WARRIOR',
    position: freeHex(16, 13, 0, 24),
  }));
  return {
    ...scenarioA,
    name: `${warriors} warriors`,
    figures: [...squad, ...horde],
    apc: { cannonHasFired: true },
  };
}
