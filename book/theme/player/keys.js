// 键盘。最近用过的演示只要还看得见，方向键就归它，不管焦点在哪里：一翻页，玩到一半的游戏就没了。

const ARROWS = new Map([
  ["ArrowLeft", "←"],
  ["ArrowRight", "→"],
  ["ArrowUp", "↑"],
  ["ArrowDown", "↓"],
]);

/** @type {HTMLElement | undefined} */
let lastUsed;

/**
 * @param {HTMLElement} figure
 * @param {object} player
 * @param {(command: string) => void} player.send
 * @param {string[]} player.steering 场景用来操纵的箭头
 * @param {() => boolean} player.isInView
 * @param {AbortSignal} player.signal 演示关闭了
 */
export function followKeys(figure, { send, steering, isInView, signal }) {
  /** @param {KeyboardEvent} event */
  const arrowOf = (event) => steering.indexOf(ARROWS.get(event.key) ?? "");
  // 抢在 mdBook 的翻页之前。
  const options = { signal, capture: true };

  lastUsed = figure;
  for (const type of ["pointerdown", "focusin"]) figure.addEventListener(type, () => (lastUsed = figure), options);

  addEventListener("keydown", (event) => {
    if (lastUsed !== figure || event.altKey || event.ctrlKey || event.metaKey) return;
    const { key, target } = event;
    const [hasFocus, isInput] = [figure.contains(document.activeElement), target instanceof HTMLInputElement];
    // 按钮自己要用空格。
    if (key === " " && hasFocus && !(target instanceof HTMLButtonElement)) {
      event.preventDefault();
      if (!event.repeat) send("space");
    }
    // 演示外面的输入框是搜索。
    if (!ARROWS.has(key) || !(hasFocus || (isInView() && !isInput))) return;
    event.stopPropagation();
    // 不用操纵的场景，把方向键留给滑块，把上下键留给滚动。
    if (steering.length === 0 && (isInput || key === "ArrowUp" || key === "ArrowDown")) return;
    event.preventDefault();
    if (arrowOf(event) >= 0) send(`steer ${arrowOf(event)} 1`);
    if (key === "ArrowRight" && hasFocus) send("right");
  }, options);
  addEventListener("keyup", (event) => {
    if (arrowOf(event) >= 0) send(`steer ${arrowOf(event)} 0`);
  }, options);
  // 换到别的窗口，就听不到松键了。
  addEventListener("blur", () => steering.forEach((_, arrow) => send(`steer ${arrow} 0`)), { signal });
}
