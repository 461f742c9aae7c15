import { CsvError, parse } from 'csv-parse/sync';
import { z } from 'zod';
import { check, excerpt } from '../../kernel/problems';
import { idSchema, labelSchema } from '../../kernel/schema';
import { badField, Failure } from '../../match/failure';
import { botSchema } from '../../match/setup';
import { TOURNAMENT_LIMITS } from './limits';

const entrySchema = z.object({
  player: labelSchema.optional(),
  account: idSchema.optional(),
  bot: botSchema.optional(),
});
export type Entry = Readonly<z.infer<typeof entrySchema> & { level?: number }>;

export interface EntrantList {
  readonly entries: readonly Entry[];
  /** Beside `entries`: the row of each, as a spreadsheet counts them. */
  readonly rows: readonly number[];
  readonly ignoredColumns: readonly string[];
}

/** By heading, in lower case and with only its letters. */
const FIELDS = new Map<string, keyof Entry>([
  ...['name', 'player', 'entrant', 'playername', 'fullname'].map((heading) => [heading, 'player'] as const),
  ['account', 'account'],
  ['bot', 'bot'],
]);
/** A sheet of one column shows none of them. Its names hold commas far more often than semicolons or tabs. */
const DELIMITERS = ['\t', ';', ','];
const HEADER_WITHIN = 50;
const FORM_UPLOAD = /^--.*\r\ncontent-disposition: form-data/i;
/** Such as a rule under the header, or a dash for a place that is free. */
const PUNCTUATION = /^[\p{P}\s`=]+$/u;
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;

function fieldOf(heading: string): keyof Entry | undefined {
  return FIELDS.get(heading.toLowerCase().replace(/[\s_:*-]/g, ''));
}

function cellsOf(text: string, delimiter: string, to?: number): string[][] {
  const records = parse(text, {
    delimiter,
    to,
    bom: true,
    trim: true,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: to !== undefined,
  });
  return records.map((cells) => cells.map((cell) => cell.trim()));
}

/** The row that names the most fields, under whichever delimiter makes it so. A title may come before it. */
function findHeader(text: string): { delimiter: string; index: number } {
  let best = { delimiter: '', index: -1, named: 0 };
  for (const delimiter of DELIMITERS) {
    for (const [index, cells] of cellsOf(text, delimiter, HEADER_WITHIN).entries()) {
      const named = new Set(cells.flatMap((cell) => fieldOf(cell) ?? [])).size;
      if (named > best.named) best = { delimiter, index, named };
    }
  }
  if (best.named > 0) return best;
  throw new Failure(
    'BAD_REQUEST',
    `None of the first ${HEADER_WITHIN} rows is a header. Above the entrants, in row 1, put a row with a column "name", "account" or "bot".`,
  );
}

/** An entrant list, as Excel and Google Sheets save one. */
export function readEntrantList(text: string): EntrantList {
  if (FORM_UPLOAD.test(text))
    throw new Failure('BAD_REQUEST', 'This is a form with a file in it. Send the file itself as the body.');
  const { delimiter, index: headerAt } = findHeader(text);
  const sheet = wholeSheet(text, delimiter);
  const header = sheet[headerAt] ?? [];
  const fields = header.map(fieldOf);
  const twice = fields.findIndex((field, column) => field && fields.indexOf(field) < column);
  if (twice >= 0) {
    const both = header.filter((_, column) => fields[column] === fields[twice]).join('" and "');
    throw badField(`the columns "${both}" mean the same, so remove or rename one`, `row ${headerAt + 1}`);
  }
  const filled = sheet.flatMap((cells, index) =>
    index > headerAt && cells.some(Boolean) ? { cells, row: index + 1 } : [],
  );
  if (filled.length === 0) throw badField('is the header, and no entrant follows it', `row ${headerAt + 1}`);
  const most = TOURNAMENT_LIMITS.entrants.SWISS;
  if (filled.length > most)
    throw new Failure('TOO_LARGE', `A list may have ${most} entrants, and this has ${filled.length}.`);
  return {
    entries: filled.map(({ cells, row }) => entryOf(cells, fields, `row ${row}`)),
    rows: filled.map(({ row }) => row),
    ignoredColumns: header
      .filter((heading) => heading && !fieldOf(heading))
      .map((heading) => excerpt(heading)),
  };
}

function wholeSheet(text: string, delimiter: string): string[][] {
  try {
    return cellsOf(text, delimiter);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw badField(
      'has a quotation mark that is not closed where its cell ends',
      `row ${Number(error.records) + 1}`,
    );
  }
}

function entryOf(cells: readonly string[], fields: readonly (keyof Entry | undefined)[], row: string): Entry {
  if (cells.slice(fields.length).some(Boolean))
    throw badField('has more cells than the header. Put a name that holds a comma in quotation marks', row);
  const cell = (field: keyof Entry): string | undefined => {
    const text = cells[fields.indexOf(field)];
    if (text && SPREADSHEET_ERROR.test(text))
      throw badField(`holds the error ${text}, and not a ${field}`, row);
    if (text && PUNCTUATION.test(text)) throw badField(`holds "${excerpt(text)}", and not a ${field}`, row);
    if (text && fieldOf(text) === field) throw badField('is a second header', row);
    return text || undefined;
  };
  const entry = check(entrySchema, {
    // The apostrophe keeps a spreadsheet from taking the name for a formula, and our own files have it.
    player: cell('player')?.replace(/(^|;)'(?=[\s"]*[=+@-])/g, '$1'),
    account: cell('account')?.toLowerCase(),
    bot: cell('bot')?.toUpperCase(),
  });
  if (!entry.problems) return entry.value;
  throw badField(
    entry.problems.map(({ path, message }) => `the ${String(path[0])} ${message}`).join('; '),
    row,
  );
}
