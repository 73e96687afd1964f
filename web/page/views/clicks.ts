// A button of the class `once` goes when it is pressed, and another may take its place under the pointer. So the
// second half of a double click on one is dropped, whatever it lands on.

/** Not every browser counts taps, so a second one is also told by coming this soon and this near. */
const DOUBLE_CLICK = { milliseconds: 500, pixels: 10 };

export function ignoreSecondClicks(): void {
  let first: MouseEvent | undefined;
  const isSecond = ({ detail, timeStamp, clientX, clientY }: MouseEvent) =>
    first !== undefined &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_CLICK.pixels &&
    (detail > 1 || timeStamp - first.timeStamp < DOUBLE_CLICK.milliseconds);
  const filter = (event: MouseEvent) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    if (isSecond(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") first = (event.target as Element).closest(".once") ? event : undefined;
  };
  for (const type of ["mousedown", "click", "dblclick"] as const) window.addEventListener(type, filter, true);
}
