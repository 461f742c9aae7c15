import { readEntrantList } from '../../src/service/tournaments/entrant-list';

const PEOPLE = [{ player: 'Zoë', account: 'zoe' }, { player: 'Smith, John' }, { bot: 'SEARCH' }];

test.each([
  ['a clean file', 'name,account,bot\nZoë,zoe,\n"Smith, John",,\n,,SEARCH\n'],
  ['semicolons behind a mark', '\uFEFFName;Account;Bot\r\nZoë;zoe;\r\nSmith, John;;\r\n;;SEARCH\r\n'],
  ['tabs, and other case', 'PLAYER\tACCOUNT\tBOT\nZoë\tZoe\nSmith, John\n\t\tsearch'],
  [
    'a title and empty rows',
    'sep=;\nName;Spring Open, 2027\n;;\nname;account;bot\n\nZoë;zoe\n;;\nSmith, John\n;;SEARCH\n;;\n',
  ],
  [
    'spaces and other columns',
    '#, Player name ,club, account,bot,\n1, Zoë\u00a0,"A\nB",zoe,,\n2, "Smith, John" ,,,,\n3,,,,SEARCH,',
  ],
])('%s enters the same people', (_, text) => {
  expect(readEntrantList(text).entries).toEqual(PEOPLE);
});

test('one column keeps its commas, and loses the apostrophe before a formula', () => {
  const { entries } = readEntrantList(`name\nSmith, John\n"Lee, Ann"\n'=Bob\nAl "Ace" Roe\n`);
  expect(entries.map(({ player }) => player)).toEqual(['Smith, John', 'Lee, Ann', '=Bob', 'Al "Ace" Roe']);
});

test('it gives the rows that a spreadsheet shows, and the columns that it ignored', () => {
  expect(readEntrantList('Title\n\nname,acount\nAnn,"a\nb"\n\nBob,\n')).toMatchObject({
    rows: [4, 6],
    ignoredColumns: ['acount'],
  });
});

test.each([
  ['Ann\nBob\n', /is a header.*"name"/],
  ['name\n\n', /row 1.*no entrant follows/],
  ['name,player\nAnn,Ann\n', /row 1.*"name" and "player"/],
  ['name,bot\nAnn,\nBob,clever\n', /row 3.*the bot must be/],
  ['name,club\nSmith, John,Leeds\n', /row 2.*more cells than the header/],
  ['name,club\nAnn,\n"Bob,\nCleo,\n', /row 3.*quotation mark/],
  ['name\nAnn\n---\n', /row 3.*"---"/],
  ['--x\r\nContent-Disposition: form-data; name="f"\r\n\r\nname\nAnn\r\n--x--', /file itself/],
  ['name\nAnn\n#N/A\n', /row 3.*#N\/A/],
  ['name\nAnn\n\nName\nBob\n', /row 4.*second header/],
  [`name\n${'Ann\n'.repeat(2001)}`, /2000 entrants, and this has 2001/],
])('refusal %# names the row and the cause', (text, message) => {
  expect(() => readEntrantList(text)).toThrow(message);
});
