import type { VNode } from 'preact';
import { useAnswer } from '../hooks/use-answer';
import { useTick } from '../hooks/use-tick';
import { useConnected } from '../live/news';
import { SideMark } from '../picture/sample';
import { inWords } from '../words';
import { useScene } from './context';

const LOW_MS = 20_000;

/** How far the server's time is ahead of this device's. The header has whole seconds, so a small gap is noise. */
async function measureSkew(signal: AbortSignal): Promise<number> {
  const { headers } = await fetch('/healthz', { signal, cache: 'no-store' });
  const skew = Date.parse(headers.get('date') ?? '') + 500 - Date.now();
  return Math.abs(skew) > 1500 ? skew : 0;
}

function digitsOf(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (value: number): string => String(value).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** It shows the present, whichever move is looked at. While the connection is lost, nobody can say what it shows. */
export function Clock({ seat }: { seat: string }): VNode | null {
  const { present: game } = useScene();
  const clock = game.clocks.find((each) => each.seat === seat);
  const since = clock?.runningSince ?? null;
  const skew = useAnswer(clock ? 'skew' : null, measureSkew).value ?? 0;
  const connected = useConnected();
  useTick(since === null ? null : 250);
  if (!clock) return null;
  if (!connected && !game.result) return <span class="clock">?:??</span>;

  const now = Date.now() + skew;
  const bank = clock.remainingMs - (since === null ? 0 : Math.max(0, now - Date.parse(since)));
  const deadline = since === null ? null : game.awaiting.find((each) => each.seat === seat)?.deadline;
  const left = deadline ? Date.parse(deadline) - now : bank;
  return (
    <span
      role="timer"
      aria-live="off"
      class={`clock${since === null ? '' : left < LOW_MS ? ' running low' : ' running'}`}
    >
      {digitsOf(bank)}
      {left < bank - 1000 && <small>{digitsOf(left)} to decide</small>}
    </span>
  );
}

/** Above the board, where the forces and their clocks are out of view. */
export function Clocks(): VNode | null {
  const { present } = useScene();
  return present.clocks.length === 0 ? null : (
    <ul class="clocks" aria-label="Clocks">
      {present.clocks.map(({ seat }) => (
        <li key={seat} class="panel">
          <SideMark side={seat} />
          <span>{present.yourSeats.join() === seat ? 'You' : inWords(seat)}</span>
          <Clock seat={seat} />
        </li>
      ))}
    </ul>
  );
}
