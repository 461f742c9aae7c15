import type { ArenaReport } from './report';
import type { SprtReport } from './sprt';
import type { Estimate } from './statistics';

const FORFEITS_SHOWN = 10;

function estimateCells({ value, low, high }: Estimate): string[] {
  const percent = (share: number): string => (100 * share).toFixed(1);
  return [`${percent(value)}%`, `${percent(low)}–${percent(high)}%`];
}

/** The first column to the left, and the rest to the right. */
function table(heads: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const cells = [heads, ...rows].map((row) => row.map(String));
  const widths = heads.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return cells.map((row) => row.map(pad).join('  ')).join('\n');
}

function forfeitLines({ games }: ArenaReport): string[] {
  const lines = games.flatMap(({ forfeit, moves }, index) =>
    forfeit
      ? [
          `Game ${index + 1}, move ${moves + 1}: ${forfeit.bot} forfeits (${forfeit.offence}). ${forfeit.detail}`,
        ]
      : [],
  );
  const more = lines.length - FORFEITS_SHOWN;
  return more > 0 ? [...lines.slice(0, FORFEITS_SHOWN), `And ${more} more, which --json lists.`] : lines;
}

function eloLine({ bots: [first, second] }: ArenaReport): string {
  if (!first || !second) return '';
  const signed = (elo: number | null, share: number): string =>
    elo === null ? `${share < 0.5 ? '-' : '+'}∞` : `${elo < 0 ? '-' : '+'}${Math.abs(elo).toFixed(0)}`;
  const [value, low, high] = (['value', 'low', 'high'] as const).map((key) =>
    signed(first.elo[key], first.score[key]),
  );
  return `Elo of ${first.name} over ${second.name}: ${value} (95% interval ${low} to ${high})`;
}

/** The progress bar gives a word for `seconds` until it can tell. */
export function formatTimeLeft(seconds: number | string): string {
  if (typeof seconds === 'string') return 'some time';
  return seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

export function formatLlr({ llr, lower, upper }: SprtReport): string {
  return `LLR ${llr.toFixed(2)} (${lower.toFixed(2)}, ${upper.toFixed(2)})`;
}

function sprtLine({ sprt }: ArenaReport): string {
  if (!sprt) return '';
  const { accepted, elo0, elo1 } = sprt;
  const verdict = {
    H0: `H0 accepted: the lead is more likely ${elo0} than ${elo1}`,
    H1: `H1 accepted: the lead is more likely ${elo1} than ${elo0}`,
  };
  return `SPRT ${elo0},${elo1}: ${formatLlr(sprt)}. ${accepted ? verdict[accepted] : 'Undecided'}.`;
}

/** A report as plain text, for people. */
export function formatReport(report: ArenaReport): string {
  const { scenario, ruleset, bots, seats, endings, games } = report;
  const method = seats.length === 1 ? 'each bot on the same seeds' : 'on paired seeds with sides swapped';
  const sections = [
    `${scenario} (${ruleset}): ${games.length} ${games.length === 1 ? 'game' : 'games'}, ${method}`,
    table(
      ['Bot', 'Score', '95% interval', 'Won', 'Drawn', 'Lost', 'Forfeited', 'Mean game score'],
      bots.map(({ name, score, wins, draws, losses, forfeits, meanGameScore }) => [
        name,
        ...estimateCells(score),
        ...[wins, draws, losses, forfeits, meanGameScore.toFixed(2)],
      ]),
    ),
    `${eloLine(report)}\n${sprtLine(report)}`.trim(),
    table(
      ['Seat', 'Won', 'Share', '95% interval'],
      seats.map(({ seat, wins, share }) => [seat, wins, ...estimateCells(share)]),
    ),
    table(
      ['Ending', 'Games'],
      endings.map(({ ending, games: count }) => [ending, count]),
    ),
    forfeitLines(report).join('\n'),
  ];
  return sections.filter(Boolean).join('\n\n');
}
