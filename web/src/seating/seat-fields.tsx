import type { VNode } from 'preact';
import type { SeatRequest } from '../api';
import { inWords } from '../words';

export interface Sitter {
  readonly seat: string;
  readonly name: string;
  readonly bot: SeatRequest['bot'];
}

const BOTS = [
  { bot: 'RANDOM', label: 'Random bot (easy)' },
  { bot: 'HEURISTIC', label: 'Heuristic bot (fair)' },
  { bot: 'SEARCH', label: 'Search bot (hard)' },
] as const;

export function SeatFields({
  sitter,
  onChange,
}: {
  sitter: Sitter;
  onChange: (sitter: Sitter) => void;
}): VNode {
  const seat = inWords(sitter.seat);
  return (
    <div class="seat-fields">
      <label>
        {seat}
        <select
          value={sitter.bot ?? ''}
          onChange={({ currentTarget }) =>
            onChange({ ...sitter, bot: BOTS.find(({ bot }) => bot === currentTarget.value)?.bot })
          }
        >
          <option value="">A person</option>
          {BOTS.map(({ bot, label }) => (
            <option key={bot} value={bot}>
              {label}
            </option>
          ))}
        </select>
      </label>
      {!sitter.bot && (
        <input
          aria-label={`Name of the player of ${seat}`}
          placeholder="Name (optional)"
          maxLength={200}
          value={sitter.name}
          onInput={({ currentTarget }) => onChange({ ...sitter, name: currentTarget.value })}
        />
      )}
    </div>
  );
}
