import { pascalCase } from '../kernel/words';

/** `DarkHorizonMoveForward`, for an action or an event of a ruleset. */
export function typeNameOf(ruleset: string, type: string): string {
  return pascalCase(ruleset) + pascalCase(type);
}

/** `darkHorizonMoveForward`. */
export function mutationNameOf(ruleset: string, type: string): string {
  return typeNameOf(ruleset, type).replace(/^./, (letter) => letter.toLowerCase());
}
