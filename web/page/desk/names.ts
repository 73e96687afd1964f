// Open sheets have distinct names, since the season's warnings and the report tell them apart by name.

/**
 * Takes `name`, or else `name (2)` and so on, and adds it to `taken`. The library knows that form as a possible
 * copy: it counts a game that both sheets hold word for word once, and says so.
 */
export function claimName(name: string, taken: Set<string>): string {
  const numbered = (number: number) => unnumbered(name).replace(/(\.[^.]*)?$/, ` (${number})$1`);
  let free = name;
  for (let number = 2; taken.has(free); number++) free = numbered(number);
  taken.add(free);
  return free;
}

export function unnumbered(name: string): string {
  return name.replace(/ \(\d+\)(\.[^.]*)?$/, "$1");
}
