// 书页里的游戏，用键盘、鼠标和手指都能玩。

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Demo } from "./demo.js";
import { frames, LAPTOP, openSite, PHONE, source, until } from "./site.js";

const site = await openSite();
after(site.close);

for (const [hand, device, gesture] of /** @type {const} */ ([
  ["鼠标", LAPTOP, "drag"],
  ["手指", PHONE, "swipe"],
])) {
  test(`${hand}往下一拉就射出一块石头，页面不动`, async (t) => {
    const tab = await site.newTab(device);
    t.after(() => tab.page.close());
    const demo = await (await Demo.find(tab, "--scene slingshot")).start();
    const top = await tab.page.evaluate(() => scrollY);
    await demo[gesture](await demo.point(0.5, 0.3), { x: -20, y: 60 });
    assert.equal(await tab.page.evaluate(() => scrollY), top);
    await demo.press("暂停");
    assert.equal(await demo.reading("剩下的石头"), 3);
    assert.deepEqual(tab.problems, []);
  });
}

/** 关卡的字符画里有这么多金币。 */
const COINS = 10;

/** @type {(demo: Demo, steps: number) => Promise<void>} */
async function play(demo, steps) {
  const end = (await demo.steps()) + steps;
  await until(`走到第 ${end} 步`, async () => (await demo.steps()) >= end);
}

/**
 * 三种按法：按住 `key`，或者用鼠标、手指按住画面上的 `point`。返回松手的办法。
 * @type {Record<string, (demo: Demo, key: string, point: {x: number, y: number}) => Promise<() => Promise<unknown>>>}
 */
const HOLDS = {
  async 键盘(demo, key) {
    await demo.canvas.focus();
    await demo.page.keyboard.down(key);
    return () => demo.page.keyboard.up(key);
  },
  async 鼠标({ page }, _, { x, y }) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    return () => page.mouse.up();
  },
  async 手指({ page }, _, point) {
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    return () => session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  },
};

for (const [hand, hold] of Object.entries(HOLDS)) {
  /** @type {(t: import("node:test").TestContext, scene: string) => Promise<Demo>} */
  const open = async (t, scene) => {
    const tab = await site.newTab(hand === "手指" ? PHONE : LAPTOP);
    t.after(() => tab.page.close());
    return (await Demo.find(tab, `--scene ${scene}`)).start();
  };

  test(`用${hand}往右跑，吃到山坡上的金币`, async (t) => {
    const demo = await open(t, "platformer");
    const release = await hold(demo, "ArrowRight", await demo.point(0.9, 0.74));
    await play(demo, 100);
    await release();
    await demo.press("暂停");
    assert((await demo.reading("剩下的金币")) < COINS);
  });

  test(`用${hand}蓄力发球，得到分数`, async (t) => {
    const demo = await open(t, "pinball");
    const release = await hold(demo, "ArrowDown", await demo.point(0.5, 0.5));
    await play(demo, 60);
    await release();
    await play(demo, 240);
    await demo.press("暂停");
    assert((await demo.reading("得分")) > 0);
  });
}

/** 去掉浏览器自己的地址栏以后，一部小手机还剩这么大。 */
const UPRIGHT = { ...PHONE, viewport: { width: 375, height: 640 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 340 } };

/**
 * 只点“运行演示”，不替读者滚动。
 * @type {(t: import("node:test").TestContext, device: import("./site.js").Device, args: string) => Promise<Demo>}
 */
async function launch(t, device, args) {
  const tab = await site.newTab(device);
  t.after(async () => {
    await tab.page.close();
    assert.deepEqual(tab.problems, []);
  });
  const demo = await Demo.find(tab, args);
  await demo.button("运行演示").click();
  await demo.canvas.waitFor();
  await frames(demo.page, 3);
  return demo;
}

/**
 * 画布和按钮里，哪些伸到了屏幕外面，或者被别的东西挡着。
 * @param {Demo} demo
 */
function outOfReach(demo) {
  return demo.figure.locator("canvas, .steering button, .toolbar button").evaluateAll((parts) => {
    const isHidden = (/** @type {Element} */ part) => {
      const { x, width, top, bottom } = part.getBoundingClientRect();
      return [top + 2, bottom - 2].some((y) => document.elementFromPoint(x + width / 2, y) !== part);
    };
    return parts.filter(isHidden).map((part) => part.textContent || "画布");
  });
}

/**
 * 几根手指。给出此刻按着的各点；一个也不给，就是全都抬起。
 * @param {Demo} demo
 */
async function fingersOn({ page }) {
  const session = await page.context().newCDPSession(page);
  return async (/** @type {import("./demo.js").Point[]} */ ...points) => {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await session.send("Input.dispatchTouchEvent", { type: points.length ? "touchStart" : "touchEnd", touchPoints });
    await frames(page, 2);
  };
}

for (const [name, args] of [
  ["平台游戏", "--scene platformer"],
  ["弹球", "--scene pinball"],
  ["弹弓", "--scene slingshot"],
  ["小车", "--scene car"],
  ["第 14 章的金字塔", argsOnPage("ch14/index.html")],
]) {
  test(`${name}的画面和按钮在手机的一屏里，横过来也一样`, async (t) => {
    const demo = await launch(t, UPRIGHT, args);
    assert.deepEqual(await outOfReach(demo), []);
    await demo.page.setViewportSize(SIDEWAYS.viewport);
    await frames(demo.page, 5);
    assert.deepEqual(await outOfReach(demo), []);
  });
}

/**
 * 这一页第一个演示的命令行参数。
 * @param {string} name
 */
function argsOnPage(name) {
  return String(source(name).match(/data-args="([^"]*)"/)?.[1]);
}

/**
 * 用 `act` 操纵，再一步一步地走 `steps` 步，返回最后的画面。同样的输入得到同样的像素。
 * @type {(demo: Demo, steps: number, act: () => Promise<unknown>) => Promise<number>}
 */
async function pictureAfter(demo, steps, act) {
  await act();
  await demo.button("单步").evaluate((/** @type {HTMLElement} */ button, steps) => {
    for (let step = 0; step < steps; step++) button.click();
  }, steps);
  await frames(demo.page, 2);
  return (await demo.pixels()).hash;
}

test("弹球：两个拇指按着画面的两半，等于同时按着 ← 和 →", async (t) => {
  const demo = await launch(t, SIDEWAYS, "--scene pinball");
  const [touch, { keyboard }] = [await fingersOn(demo), demo.page];
  const [left, right] = [await demo.point(0.1, 0.6), await demo.point(0.9, 0.6)];
  await demo.press("暂停");
  /** @param {() => Promise<unknown>} flip */
  async function afterServing(flip) {
    await demo.press("重播");
    await pictureAfter(demo, 60, () => keyboard.down("ArrowDown"));
    await pictureAfter(demo, 30, () => keyboard.up("ArrowDown"));
    return pictureAfter(demo, 10, flip);
  }
  const oneThumb = await afterServing(() => touch(left));
  await touch();
  const twoThumbs = await afterServing(() => touch(left).then(() => touch(left, right)));
  await touch();
  const twoButtons = await afterServing(async () => {
    const buttons = [await centerOf(demo, "← 左挡板"), await centerOf(demo, "→ 右挡板")];
    await touch(buttons[0]).then(() => touch(...buttons));
  });
  assert.notEqual(twoThumbs, oneThumb);
  assert.equal(twoThumbs, twoButtons);
});

/** @type {(demo: Demo, name: string) => Promise<import("./demo.js").Point>} */
async function centerOf(demo, name) {
  const box = await demo.button(name).boundingBox();
  assert(box);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("平台游戏：一个拇指按着画面跑，另一个按“跳”，哪个先按都算数", async (t) => {
  const demo = await launch(t, UPRIGHT, "--scene platformer");
  const touch = await fingersOn(demo);
  const [ahead, jump, right] = [await demo.point(0.9, 0.7), await centerOf(demo, "↑ 跳"), await centerOf(demo, "→ 向右")];
  await demo.press("暂停");
  /** @type {number[]} */
  const pictures = [];
  for (const points of [[right, jump], [ahead, jump], [jump, ahead], [ahead], [jump]]) {
    await demo.press("重播");
    pictures.push(await pictureAfter(demo, 20, () => touch(points[0]).then(() => points[1] && touch(...points))));
    await touch();
  }
  assert.deepEqual(pictures.map((picture) => picture === pictures[0]), [true, true, true, false, false]);
});

test("用过滑块，点过说明或者正文，方向键仍然是开车，不翻页也不滚动", async (t) => {
  const demo = await launch(t, LAPTOP, "--scene car");
  const { page, figure } = demo;
  const state = async () => [page.url(), await demo.command(), await page.evaluate(() => scrollY)];
  for (const place of [figure.getByRole("slider").first(), figure.locator("figcaption"), figure.locator("+ *")]) {
    await place.click();
    await frames(page, 2);
    const before = await state();
    await page.keyboard.down("ArrowRight");
    await figure.locator(".steering .on", { hasText: "→" }).waitFor();
    await page.keyboard.up("ArrowRight");
    await figure.locator(".steering .on").waitFor({ state: "detached" });
    for (const key of ["ArrowLeft", "ArrowUp", "ArrowDown"]) await page.keyboard.press(key);
    await frames(page, 5);
    assert.deepEqual(await state(), before);
  }
});

test("看得见弹弓时 → 不翻页；读到别处，它又是翻页了", async (t) => {
  const { page, figure } = await launch(t, LAPTOP, "--scene slingshot");
  const url = page.url();
  await figure.locator("figcaption").click();
  await page.keyboard.press("ArrowRight");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await frames(page, 5);
  assert.equal(page.url(), url);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL((now) => now.href !== url);
});
