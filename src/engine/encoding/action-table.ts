import { jsonSchemaOf, type Action } from '../../kernel/actions';
import type { Referee } from '../../kernel/referee';
import { Failure } from '../../match/failure';
import { domainsOfFields, product, type Domain, type Universe } from './domains';

/** A type of action with more values than this has no block. */
const LARGEST_BLOCK = 32_768;
/** The first in which a type fits is taken. */
const SCOPES = [
  { longestList: 2, narrow: false },
  { longestList: 1, narrow: false },
  { longestList: 1, narrow: true },
];

/** The indices of one type of action. */
export interface Block {
  readonly type: string;
  readonly start: number;
  readonly size: number;
  /** The digits of an index within the block, the lowest last. */
  readonly fields: readonly { readonly name: string; readonly size: number }[];
}

/**
 * Numbers the actions of a scenario. Each type has a block with an index for every value of its fields, so such an index
 * always means the same. What cannot be numbered, such as a measured path, takes the open slots at the end as it is listed.
 */
export class ActionTable {
  readonly blocks: Block[] = [];
  readonly firstOpenSlot: number = 0;
  private readonly byType = new Map<string, { start: number; domain: Domain }>();

  constructor(
    referee: Referee,
    universe: Universe,
    private readonly openSlots: number,
  ) {
    for (const rule of referee.ruleset.actions) {
      const { type } = rule;
      const fields = SCOPES.map((scope) => domainsOfFields(jsonSchemaOf(rule), { ...universe, ...scope }))
        .find((each) => product(each).size <= LARGEST_BLOCK)
        ?.filter(([name]) => name !== 'type');
      const domain = fields && product(fields);
      if (!fields || !domain?.size) continue;
      const start = this.firstOpenSlot;
      this.byType.set(type, { start, domain });
      this.blocks.push({
        type,
        start,
        size: domain.size,
        fields: fields.map(([name, { size }]) => ({ name, size })),
      });
      this.firstOpenSlot += domain.size;
    }
  }

  get size(): number {
    return this.firstOpenSlot + this.openSlots;
  }

  /** The index of each of the actions that are listed in one position. */
  indicesOf(actions: readonly Action[], figures: readonly string[]): number[] {
    let slot = this.firstOpenSlot;
    const indices = actions.map((action) => {
      const block = this.byType.get(action.type);
      const index = block?.domain.indexOf(action, figures) ?? -1;
      return block && index >= 0 ? block.start + index : slot++;
    });
    if (slot <= this.size) return indices;
    throw new Failure(
      'TOO_LARGE',
      `This position needs ${slot - this.firstOpenSlot} open slots, and the encoding was made with ${this.openSlots}.`,
    );
  }
}
