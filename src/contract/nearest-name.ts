/** How many letters must be added, dropped or changed to turn `a` into `b`. */
export function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    }
    row = next;
  }
  return row[b.length];
}

/** The one of `names` that `wrong` most likely meant: 'w' gives 'KeyW', and 'Shift' 'ShiftLeft'. */
export function nearestName(wrong: unknown, names: Iterable<string>): string {
  const typed = String(wrong).slice(0, 40).toLowerCase();
  const word = typed.replace('ctrl', 'control').replace(/^ $/, 'space');
  let nearest = '';
  let least = Infinity;
  for (const name of names) {
    const full = name.toLowerCase();
    const short = full.replace(/^(key|digit|arrow)|\Bleft$|button/, '');
    const distance = full.startsWith(word) && word.length > 2 ? 0.5 : editDistance(word, full);
    const score = full === word || short === word ? 0 : distance;
    if (score < least) [nearest, least] = [name, score];
  }
  return nearest;
}
