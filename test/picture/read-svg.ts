const CHARACTERS = String.raw`(?:[^<>&"]|&(?:amp|lt|gt|quot|#39);)`;
const TOKEN = String.raw`<(\w+)((?: [\w-]+="${CHARACTERS}*")*)(/?)>|</(\w+)>|(${CHARACTERS}+)`;
const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>', '&quot;': '"', '&#39;': "'" };

const decode = (text) => text.replace(/&.*?;/g, (entity) => ENTITIES[entity]);

/** Every element in order, each with its descendants as `all`. It throws on anything but a strict subset of XML. */
export function readSvg(svg) {
  const open = [{ name: '', text: '', all: [] }];
  const token = new RegExp(TOKEN, 'y');
  while (token.lastIndex < svg.length) {
    const place = token.lastIndex;
    const [, name, list, empty, closed, text] = token.exec(svg) ?? [];
    if (name) {
      const pairs = [...list.matchAll(/ ([\w-]+)="(.*?)"/g)].map(([, key, value]) => [key, decode(value)]);
      const element = { name, attributes: Object.fromEntries(pairs), text: '', all: [] };
      for (const ancestor of open) ancestor.all.push(element);
      if (!empty) open.push(element);
    } else if (text) open.at(-1).text += decode(text);
    else if (!closed || open.pop().name !== closed)
      throw new Error(`Malformed: ${svg.slice(place, place + 80)}`);
  }
  expect(open).toHaveLength(1);
  return open[0].all;
}

/** Whether a path of straight lines, filled or else stroked straight down, covers a point. */
export function covers({ d, fill, 'stroke-width': width }) {
  const shapes = [];
  let [x, y] = [0, 0];
  for (const [, command, list] of d.matchAll(/([Mmhvl])([^A-Za-z]*)/g)) {
    const numbers = list.match(/-?(\d*\.)?\d+/g).map(Number);
    if (command === 'M') [x, y] = [0, 0];
    if (command === 'M' || command === 'm') shapes.push([]);
    while (numbers.length > 0) {
      if (command !== 'v') x += numbers.shift();
      if (command !== 'h') y += numbers.shift();
      shapes.at(-1).push({ x, y });
    }
  }
  return (px, py) =>
    shapes.some((corners) => {
      const [top, bottom] = corners;
      if (fill === 'none') return Math.abs(px - top.x) < width / 2 && py > top.y && py < bottom.y;
      const crossed = corners.filter((a, index) => {
        const b = corners.at(index - 1);
        return a.y > py !== b.y > py && px < a.x + ((py - a.y) * (b.x - a.x)) / (b.y - a.y);
      });
      return crossed.length % 2 === 1;
    });
}
