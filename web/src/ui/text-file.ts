import { textOf } from '../json';

/** The most that the server takes in a request. */
const MOST_BYTES = 2 ** 21;

/** Unlike `file.text()`, a FileReader heeds the byte-order mark of UTF-16. */
export async function textIn(file: File): Promise<string> {
  if (file.size > MOST_BYTES)
    throw new Error(`${file.name} is over 2 MiB, which is more than the server takes.`);
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.addEventListener('loadend', resolve);
    reader.readAsText(file);
  });
  const text = textOf(reader.result);
  if (text === undefined) throw new Error(`${file.name} cannot be read.`);
  if (text.trim() === '') throw new Error(`${file.name} is empty.`);
  const damaged = text.split('\n').findIndex((line) => line.includes('\uFFFD'));
  if (damaged >= 0)
    throw new Error(
      `${file.name} is not UTF-8 at line ${damaged + 1}. Save it as UTF-8, which for a spreadsheet in Excel is "CSV UTF-8".`,
    );
  return text;
}
