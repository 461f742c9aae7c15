import type { Position } from '../../kernel/schema';
import type { Namer } from '../../kernel/state';
import { describePlace, hundredths, type Body } from './measure';
import type { Prism } from './prism';

/** Why a figure cannot stand somewhere, or go there. A game turns it into a refusal under a rule of its own. */
export type Fault =
  | { readonly fault: 'PATH_OR_TO' }
  | { readonly fault: 'TOO_LONG'; readonly cost: number; readonly budget: number }
  | { readonly fault: 'OFF_TABLE' | 'NO_SURFACE' | 'NO_PATH' | 'EDGE' | 'FALL'; readonly at: Position }
  | { readonly fault: 'TERRAIN'; readonly at: Position; readonly prism: Prism }
  | { readonly fault: 'FIGURE'; readonly at: Position; readonly body: Body }
  | { readonly fault: 'TOO_CLOSE'; readonly at: Position; readonly body: Body; readonly berth: number };

export function isFault(outcome: object & { readonly fault?: unknown }): outcome is Fault {
  return outcome.fault !== undefined;
}

/** A fault as a sentence. */
export function describeFault(fault: Fault, name: Namer): string {
  if (fault.fault === 'PATH_OR_TO') return 'A move takes either "path" or "to", and not both.';
  if (fault.fault === 'TOO_LONG') {
    const { cost, budget } = fault;
    return `The move is ${hundredths(cost - budget)}" too long: it takes ${cost}", and ${hundredths(budget)}" is the most.`;
  }
  const at = describePlace({ ...fault.at, x: hundredths(fault.at.x), y: hundredths(fault.at.y) });
  switch (fault.fault) {
    case 'OFF_TABLE':
      return `At ${at} the base would be over the edge of the table.`;
    case 'NO_SURFACE':
      return `There is no surface for the centre of the base at ${at}.`;
    case 'NO_PATH':
      return `No way to ${at} was found. If there is one, give it as "path".`;
    case 'EDGE':
      return `At ${at} the figure would step off an edge.`;
    case 'FALL':
      return `The fall at ${at} ends the move, and the path goes on.`;
    case 'TERRAIN':
      return `At ${at} the terrain "${fault.prism.name}" is in the way.`;
    case 'FIGURE':
      return `At ${at} ${name(fault.body.id)} is in the way.`;
    case 'TOO_CLOSE':
      return `At ${at} the figure would come within ${fault.berth}" of ${name(fault.body.id)}.`;
  }
}
