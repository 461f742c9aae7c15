import type { Figure, Setup, State } from './state';
import type { Weapon } from './tables';

/** The numbers that states of format 1 took from the code. Stored games depend on them, so they never change. */
export const FORMAT_1 = { apcEndurance: { cannon: 3, rifle: 2, ranging: 10 }, turnsPerExtraWarrior: 5 };

const NAMES = new Map([
  ['smartgun', 'SmartGun'],
  ['sniper-rifle', 'sniper rifle'],
  ['flamethrower', 'Flamethrower'],
  ['fuzzy-gun', 'Fuzzy gun'],
]);

export function nameInFormat1(weapon: string): string {
  return NAMES.get(weapon) ?? weapon;
}

interface Format1 extends Omit<State, 'setup' | 'figures' | 'royalWalked'> {
  readonly setup: Omit<Setup, 'weapons' | keyof typeof FORMAT_1> & {
    readonly weapons: readonly Omit<Weapon, 'name'>[];
  };
  readonly figures: readonly Omit<Figure, 'hasRidden'>[];
}

/** Format 1 did not note who had walked or ridden in the turn, so only a driver is known to have ridden. */
function fromFormat1({ setup, figures, ...rest }: Format1): State {
  const weapons = setup.weapons.map((weapon) => ({ ...weapon, name: nameInFormat1(weapon.id) }));
  return {
    ...rest,
    setup: { ...setup, ...FORMAT_1, weapons },
    figures: figures.map((figure) => ({ ...figure, hasRidden: figure.hasDriven })),
    royalWalked: false,
  };
}

export const UPGRADES = [fromFormat1];
