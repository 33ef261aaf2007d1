// 鼠标和手指。
//
// 落在物体上的手指马上归演示，要剪布、画轮廓的场景则整个舞台都算。落在别处的先不管：竖着划是
// 滚动页面，横着划或者点一下才交给演示。区分横竖的是浏览器，见 demo.css 里的 touch-action。
// 第一根手指归了演示以后，再按下的手指也都归它，两个拇指才能一起玩。

/** 手指横着挪过这么多像素，就不算是“点一下”了。 */
export const SLOP = 10;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {(command: string) => void} send
 * @param {(command: string) => boolean} grabs 立即执行命令，返回是否抓住了物体
 */
export function followPointer(canvas, send, grabs) {
  /** @type {{ id: number, start: number[], last: number[], isPressed: boolean } | undefined} */
  let stroke;
  /**
   * 其余的手指各在哪里。
   * @type {Map<number, number[]>}
   */
  const others = new Map();
  const sendOthers = () => send(["fingers", ...[...others.values()].flat()].join(" "));

  /** @param {PointerEvent} event */
  function place(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  function press() {
    if (!stroke || stroke.isPressed) return;
    stroke.isPressed = true;
    send(`press ${stroke.start.join(" ")}`);
  }

  /** @param {PointerEvent} event */
  function finish(event) {
    if (others.delete(event.pointerId)) sendOthers();
    if (stroke?.id !== event.pointerId) return;
    if (event.type === "pointerup") press();
    if (stroke.isPressed) send(`release ${stroke.last.join(" ")}`);
    stroke = undefined;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || (stroke && !stroke.isPressed)) return;
    const start = place(event);
    if (stroke) {
      others.set(event.pointerId, start);
      return sendOthers();
    }
    stroke = { id: event.pointerId, start, last: start, isPressed: false };
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") press();
    else stroke.isPressed = grabs(`touch ${start.join(" ")}`);
  });
  canvas.addEventListener("pointermove", (event) => {
    const at = place(event);
    if (others.has(event.pointerId)) {
      others.set(event.pointerId, at);
      return sendOthers();
    }
    if (!stroke) return send(`hover ${at.join(" ")}`);
    if (stroke.id !== event.pointerId) return;
    stroke.last = at;
    const [across, down] = at.map((value, axis) => Math.abs(value - (stroke?.start[axis] ?? 0)));
    if (across > Math.max(SLOP, down)) press();
    if (stroke.isPressed) send(`drag ${at.join(" ")}`);
  });
  canvas.addEventListener("pointerup", finish);
  canvas.addEventListener("pointercancel", finish);

  /** @param {Event} event */
  function keepIfPressed(event) {
    if (!stroke?.isPressed && others.size === 0) return;
    if (event.cancelable) event.preventDefault();
    // mdBook 会把横着的一划当成打开目录。
    event.stopPropagation();
  }
  for (const type of ["touchstart", "touchmove", "contextmenu"]) {
    canvas.addEventListener(type, keepIfPressed, { passive: false });
  }
}
