import { createInterface } from 'node:readline/promises';
import type { Player, Update } from './play';

/** Names come from other players, and must not steer the terminal. */
function print(text: string): void {
  console.log(text.replace(/[^\n\P{Cc}]/gu, ''));
}

function show({ entry, game: { version, result } }: Update): void {
  print(`#${version} ${entry.events.map(({ text }) => text).join(' ')}`);
  if (result) print(`Result: ${[result.outcome, ...result.winners].join(' ')} (${result.reason})`);
}

function drawBoard({ summary, board, figures }: Update['game']['state']): string {
  const rows = 'rows' in board ? board.rows.map((row) => [...row]) : [];
  const roster = figures.flatMap(({ name, summary: arms, position }, index) => {
    if (!position) return [];
    const letter = String.fromCharCode(65 + (index % 26));
    rows[position.y]?.splice(position.x, 1, letter);
    return `${letter} ${name} at ${position.x},${position.y}: ${arms}`;
  });
  return [...rows.map((row) => row.join('')), ...roster, summary].join('\n');
}

export const person: Player = {
  show,
  async choose({ game, legalActions: { seat, options } }, signal) {
    print(drawBoard(game.state));
    options.forEach(({ hint }, index) =>
      print(`${index + 1}. ${hint?.text}${hint?.cost ? ` (${hint.cost} ${hint.unit})` : ''}`),
    );
    print(game.awaiting.find((awaited) => awaited.seat === seat)?.prompt ?? '');
    const terminal = createInterface(process.stdin, process.stdout);
    try {
      for (;;) {
        const option = options[Number(await terminal.question('Number: ', { signal })) - 1];
        if (option) return option;
      }
    } finally {
      terminal.close();
    }
  },
};

export const randomPlayer: Player = {
  show,
  choose: async ({ legalActions: { options } }) => options[Math.floor(Math.random() * options.length)],
};
