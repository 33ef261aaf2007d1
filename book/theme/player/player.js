// 一个运行中的演示：顶替静止的画面，并且只在看得见、又有事可做时才向程序要下一帧。

import { followKeys } from "./keys.js";
import { Panel, write } from "./panel.js";
import { followPointer } from "./pointer.js";
import { launch, linesOf } from "./program.js";

export { download } from "./download.js";

/** 画面再扁、控件再多，也给舞台留这么高（像素），物体才有地方拖。 */
const SHORT_STAGE = 200;
/** 屏幕连画布和按钮都放不下时，舞台才再矮下去，直到这么高。 */
const SHORTEST_STAGE = 110;

export class Player {
  /**
   * 不是正常关闭的话，会带着给读者看的原因。
   * @type {(reason?: string) => void}
   */
  onClose = () => {};

  #figure;
  #context;
  #download;
  #canvas;
  #root = document.createElement("div");
  #failure = document.createElement("p");
  /** 演示下面的命令，和它在书里的原文。 */
  #command;
  #printedCommand;
  #panel = new Panel((command) => this.#send(command));
  /** @type {Awaited<ReturnType<typeof launch>> | undefined} */
  #program;
  /** @type {string[]} */
  #commands = [];
  /** @type {{ disconnect(): void }[]} */
  #observers = [];
  #closing = new AbortController();
  #isInView = true;
  /** 舞台的大小（像素）。画布比它高，下面还有仪表。 */
  #width = 0;
  #height = 0;
  #awaitsFrame = false;
  /**
   * 上一帧的时刻（ms）。停过之后就没有，停着的那段时间不算数。
   * @type {number | undefined}
   */
  #lastFrame;

  /**
   * @param {HTMLElement} figure
   * @param {WebGLRenderingContext} context
   * @param {import("./download.js").Download} download
   */
  constructor(figure, context, download) {
    this.#figure = figure;
    this.#context = context;
    this.#download = download;
    this.#canvas = /** @type {HTMLCanvasElement} */ (context.canvas);
    this.#canvas.setAttribute("role", "application");
    this.#canvas.tabIndex = 0;
    this.#failure.setAttribute("role", "alert");
    this.#command = /** @type {HTMLElement} */ (figure.querySelector("pre > code"));
    this.#printedCommand = this.#command.textContent ?? "";
    this.#root.className = "player";
    this.#root.append(this.#canvas, this.#failure, this.#panel.steering, this.#panel.toolbar, this.#panel.controls);
  }

  async start() {
    const { args = "", controls = "", layers = "" } = this.#figure.dataset;
    try {
      this.#program = await launch(this.#download, this.#canvas);
      this.#program.exchange([args, controls, layers]);
    } catch (error) {
      return this.#fail(error);
    }
    const before = this.#figure.getBoundingClientRect();
    this.#figure.prepend(this.#root);
    this.#canvas.addEventListener("webglcontextlost", () => this.close("浏览器收回了画布，请再点一次"));
    followPointer(this.#canvas, (command) => this.#send(command), (command) => this.#grabs(command));
    this.#observe();
    this.#matchTheme();
    // 第一遍画出来，才知道仪表和按钮占多高。
    this.#fit();
    this.#fit();
    const steering = linesOf(this.#draw() ?? [], "arrow").map(([arrow]) => arrow);
    const { signal } = this.#closing;
    followKeys(this.#figure, { send: (command) => this.#send(command), steering, isInView: () => this.#isInView, signal });
    // 下载期间读者可能已经读到别处去了。
    if (before.bottom <= 0 || before.top >= innerHeight) return;
    // 播放器比静止的画面高，浏览器为了稳住它下面的文字，会把画布顶出屏幕。
    scrollBy(0, this.#figure.getBoundingClientRect().top - before.top);
    this.#present();
  }

  /** 挪到屏幕里。放不下整个播放器，就先顾它的上半截。 */
  #present() {
    for (const part of [this.#root, this.#canvas, this.#panel.toolbar]) part.scrollIntoView({ block: "nearest" });
    this.#canvas.focus({ preventScroll: true });
  }

  /**
   * 换回静止的画面。
   * @param {string} [reason]
   */
  close(reason) {
    this.#program = undefined;
    this.#closing.abort();
    this.#observers.forEach((observer) => observer.disconnect());
    this.#root.remove();
    write(this.#command, this.#printedCommand);
    this.onClose(reason);
    this.onClose = () => {};
    this.#context.getExtension("WEBGL_lose_context")?.loseContext();
  }

  /** @param {unknown} error */
  #fail(error) {
    console.error(error);
    this.close("演示出错了，详情在浏览器的控制台里");
  }

  #observe() {
    const view = new IntersectionObserver((entries) => {
      this.#isInView = entries[entries.length - 1].isIntersecting;
      this.#wake();
    });
    view.observe(this.#root);
    // 下一帧再排：在这里改了大小，又会触发它自己。
    const size = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    size.observe(this.#root);
    // 手机一转，文字重新排过，正在玩的演示就不知道到哪里去了。
    matchMedia("(orientation: landscape)").addEventListener("change", () => {
      if (!this.#isInView || !this.#root.contains(document.activeElement)) return;
      this.#fit();
      this.#fit();
      this.#present();
    }, { signal: this.#closing.signal });
    const theme = new MutationObserver(() => this.#matchTheme());
    theme.observe(document.documentElement, { attributeFilter: ["class"] });
    this.#observers = [view, size, theme];
  }

  /** 舞台和它顶替的画面差不多高，但要让整个播放器放进一屏；实在放不下，就把滑块和选项留在外面。 */
  #fit() {
    const width = this.#canvas.clientWidth;
    if (width === 0) return;
    const picture = this.#figure.querySelector(width > 540 ? "svg.wide" : "svg.narrow");
    const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(this.#root);
    // 不用 innerHeight：手机的地址栏一伸一缩，它就跟着变。
    const screen = document.documentElement.clientHeight - parseFloat(scrollMarginTop) - parseFloat(scrollMarginBottom);
    const room = screen - (this.#root.offsetHeight - this.#height);
    const least = Math.min(SHORT_STAGE, room + this.#panel.controls.offsetHeight);
    const wanted = Math.min(1.08 * Number(picture?.getAttribute("height")), room);
    const height = Math.floor(Math.max(wanted, least, SHORTEST_STAGE));
    if (width === this.#width && height === this.#height) return;
    [this.#width, this.#height] = [width, height];
    this.#send(`stage ${width} ${height}`);
    this.#draw();
  }

  #matchTheme() {
    const channels = getComputedStyle(document.documentElement).backgroundColor.match(/[\d.]+/g) ?? [];
    this.#send(`background ${channels.slice(0, 3).join(" ")}`);
  }

  /** @param {string} command */
  #send(command) {
    this.#commands.push(command);
    this.#wake();
  }

  /**
   * 立即执行，返回是否抓住了东西。触摸等不到下一帧：那时页面已经开始滚动了。
   * @param {string} command
   */
  #grabs(command) {
    this.#send(command);
    this.#draw();
    return this.#canvas.dataset.pointer === "pressed";
  }

  #wake() {
    if (this.#awaitsFrame) return;
    this.#awaitsFrame = true;
    requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    const seconds = (now - (this.#lastFrame ?? now)) / 1000;
    this.#awaitsFrame = false;
    this.#lastFrame = undefined;
    if (!this.#isInView) return;
    this.#commands.push(`elapse ${seconds}`);
    const report = this.#draw();
    if (report && (linesOf(report, "moving")[0][0] === "true" || this.#canvas.dataset.pointer === "pressed")) {
      this.#lastFrame = now;
      this.#wake();
    }
  }

  /** 返回程序的报告；它已经关闭就没有。 */
  #draw() {
    if (!this.#program) return undefined;
    try {
      let report = this.#program.exchange(this.#commands.splice(0));
      const [[height]] = linesOf(report, "height");
      if (this.#program.resize(this.#width, Number(height))) report = this.#program.exchange([]);
      const [[moving]] = linesOf(report, "moving");
      const [[pointer]] = linesOf(report, "pointer");
      this.#canvas.dataset.pointer = pointer;
      // 运行时读数每帧都变，读屏软件来不及念。
      const readings = moving === "true" ? [] : linesOf(report, "reading").map(([text]) => text.trim());
      this.#canvas.setAttribute("aria-label", ["演示的画面", ...readings].join("；"));
      this.#panel.show(report);
      write(this.#failure, linesOf(report, "failure")[0][0]);
      write(this.#command, linesOf(report, "command")[0][0]);
      return report;
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }
}
