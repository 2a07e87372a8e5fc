// What programs can see of a build, as lists of facts. A later release may add facts, but loses none.

/** `turns.4: number`, `mask[]: string`: every key of a value, with the type that it holds. */
export function shapeOf(value, path = '') {
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => shapeOf(item, `${path}[]`)))];
  if (value === null || typeof value !== 'object') return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([key, inner]) => shapeOf(inner, path ? `${path}.${key}` : key));
}

export const exportsOf = (api) =>
  Object.entries(api).flatMap(([name, value]) => {
    if (Array.isArray(value)) return value.map((item) => `${name} has ${item}`);
    return typeof value === 'number' ? `${name} = ${value}` : shapeOf(value, name);
  });

export const typesIn = (indexSource) =>
  [...indexSource.matchAll(/export (type )?\{([^}]*)\}|export (?:type|interface) (\w+)/g)].flatMap(
    ([, allTypes, names, declared]) =>
      declared ??
      names
        .replace(/\/\*[\s\S]*?\*\//g, '')
        .split(',')
        .filter((name) => name.trim() && (allTypes || /^\s*type /.test(name)))
        .map((name) => name.trim().split(' ').at(-1)),
  );

/** `run` gives a command line's stdout. */
export async function flagsOf(run, command) {
  const completions = async (...words) =>
    (await run(['--get-yargs-completions', 'dicepress', command, ...words])).split('\n').filter(Boolean);
  const facts = [];
  for (const flag of await completions('--')) {
    facts.push(flag, ...(await completions(flag, '')).map((value) => `${flag} ${value}`));
  }
  return facts;
}

/** They expect `puzzle.json` and `card.json` in the working folder. */
export const JSON_RUNS = [
  'paint icon:key --seed a --extra-turns 1 -o a.svg',
  'preview star',
  'check puzzle.json',
  'print puzzle.json -o b.svg',
  'tens --advanced --seed a -o c.svg',
  'tens --challenge --advanced --count 1 --seed a -o d.svg',
  'score card.json',
  'rules tens -o e.svg',
  'pack key --seed a --tens 0 -o f.pdf',
  'pictures star',
];

export const jsonShapeOf = async (run, line) =>
  shapeOf(
    (await run([...line.split(' '), '--json']))
      .trim()
      .split('\n')
      .map((result) => JSON.parse(result)),
  );

/** Requests as the released page sends them. */
export function requests({ mask, puzzle, png }) {
  const page = { paper: 'a4', template: 'default', lang: 'en' };
  const recipe = {
    picture: { kind: 'drawing', mask, name: 'note', credit: 'A credit' },
    game: { difficulty: 'normal', players: 2, turns: 22, extraTurns: 1, rerolls: 4, numbering: 'auto', seed: 'a' },
    words: { title: 'Title', answer: 'Answer' },
    page,
  };
  const booklet = { title: 'Pack', seed: 'a', tens: 1, challenges: 0, rules: false, answers: true };
  const pack = { puzzles: [puzzle], booklet, page };
  const files = ['', 'main.js', 'studio.css', 'icon.svg', 'fonts/regular.ttf', 'fonts/bold.ttf', 'fonts/heavy.ttf'];
  return {
    ...Object.fromEntries(files.map((file) => [`GET /${file}`, undefined])),
    'GET /api/choices': undefined,
    'POST /api/seed': {},
    'POST /api/upload?name=cat.png&crop=0,0,400,400&invert=1': png,
    'POST /api/upload?name=note.json': Buffer.from(puzzle),
    'POST /api/search': { word: 'star' },
    'POST /api/picture': { source: 'icon:key' },
    'POST /api/sheet': recipe,
    'POST /api/sheet saved': { ...recipe, picture: { kind: 'saved', text: puzzle } },
    'POST /api/sheet surprise': { ...recipe, picture: { kind: 'surprise', theme: 'things' } },
    'POST /api/sheet refused': { ...recipe, game: { ...recipe.game, turns: 2 } },
    'POST /api/sheet malformed': {},
    'POST /api/collect': recipe,
    'POST /api/pack': pack,
    ...Object.fromEntries(['sheet', 'answer', 'mask', 'puzzle'].map((file) => [`POST /api/download/${file}`, recipe])),
    ...Object.fromEntries(['booklet', 'puzzles'].map((file) => [`POST /api/download/${file}`, pack])),
  };
}

export async function replyShapeOf(url, request, body) {
  const [method, route] = request.split(' ');
  const response = await fetch(new URL(route, url), {
    method,
    body: body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  const type = response.headers.get('content-type').split(';')[0];
  const text = await response.text();
  return [`status ${response.status}`, type, ...(type === 'application/json' ? shapeOf(JSON.parse(text)) : [])];
}
