// 播放器：按钮、控件、拖动、配色，以及它和页面怎样相处。

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Demo } from "./demo.js";
import { frames, LAPTOP, openSite, PHONE, SITE, source, until } from "./site.js";

/** 两个 1 kg 的球以 2 m/s 的相对速度正碰，停在碰撞的那一步。 */
const COLLIDE = "--scene collide --stop-at-impact";
/** 两个不动的圆。 */
const CONTACT = "--scene contact";
/** 永远演不完。 */
const BOX = "--scene box --set count=12 --set pegs=4";

const site = await openSite();
after(site.close);

/**
 * @param {import("node:test").TestContext} t
 * @param {import("./site.js").Device} device
 */
async function tabFor(t, device) {
  const tab = await site.newTab(device);
  t.after(() => tab.page.close());
  return tab;
}

// 新开标签页要重新编译程序和着色器，所以每种设备只开一个。
const tabs = new Map([
  [LAPTOP, await site.newTab(LAPTOP)],
  [PHONE, await site.newTab(PHONE)],
]);

/**
 * 共用的标签页。测试结束时确认它没有报过错，再把它清空。
 * @param {import("node:test").TestContext} t
 * @param {import("./site.js").Device} device
 */
function sharedTab(t, device) {
  const tab = tabs.get(device);
  assert(tab);
  t.after(async () => {
    const problems = [...tab.problems];
    await tab.page.goto("about:blank");
    assert.deepEqual(problems, []);
  });
  return tab;
}

/**
 * @param {import("node:test").TestContext} t
 * @param {import("./site.js").Device} device
 * @param {string} args
 */
async function started(t, device, args) {
  return (await Demo.find(sharedTab(t, device), args)).start();
}

/** @param {Demo} demo */
function scrolled(demo) {
  return demo.page.evaluate(() => scrollY);
}

test("控件改变结果，冲量与公式一致；还原之后一个像素也不差", async (t) => {
  const demo = await started(t, LAPTOP, COLLIDE);
  await demo.reachImpact();
  const elastic = await demo.pixels();
  // j = (1 + e)·2 / (1/1 + 1/1)
  assert.equal(await demo.reading("冲量 j"), 2);

  await demo.figure.getByRole("slider", { name: /恢复系数/ }).press("Home");
  await frames(demo.page, 2);
  await demo.reachImpact();
  assert.equal(await demo.reading("冲量 j"), 1);
  assert.notEqual((await demo.pixels()).hash, elastic.hash);
  assert.equal(await demo.command(), "cargo run -p step03-impulse -- --scene collide --set e_a=0 --stop-at-impact");

  for (const name of ["慢放", "碰撞时停", "还原"]) await demo.press(name);
  await demo.reachImpact();
  assert.equal(await demo.command(), `cargo run -p step03-impulse -- ${COLLIDE}`);
  assert.equal(await demo.button("慢放").count(), 1);
  assert.equal((await demo.pixels()).hash, elastic.hash);
});

test("暂停、单步、重播、继续", async (t) => {
  const demo = await started(t, LAPTOP, BOX);
  await until("开始运动", async () => (await demo.steps()) > 0);
  await demo.press("暂停");
  const paused = await demo.steps();
  await frames(demo.page, 10);
  await demo.press("单步");
  assert.equal(await demo.steps(), paused + 1);
  await demo.press("重播");
  assert.equal(await demo.steps(), 0);
  await demo.press("继续");
  await until("继续运动", async () => (await demo.steps()) > 0);
});

test("看不见的演示不再计算，滚回来就接着算", async (t) => {
  const demo = await started(t, LAPTOP, BOX);
  await until("开始运动", async () => (await demo.steps()) > 0);
  await demo.page.evaluate(() => scrollTo(0, 0));
  await frames(demo.page, 5);
  assert((await demo.point(0, 0)).y > 800, "演示还在视口里");
  const steps = await demo.steps();
  await frames(demo.page, 30);
  assert.equal(await demo.steps(), steps);
  await demo.canvas.scrollIntoViewIfNeeded();
  await until("接着算", async () => (await demo.steps()) > steps);
});

test("鼠标能拖动物体；滚轮和上下键仍然滚动页面", async (t) => {
  const demo = await started(t, LAPTOP, CONTACT);
  await demo.press("暂停");
  const [body, before] = [await demo.findBody(), await demo.pixels()];
  await demo.drag(body, { x: 0, y: -50 });
  assert.notEqual((await demo.pixels()).hash, before.hash);

  const { mouse, keyboard } = demo.page;
  for (const scroll of [() => mouse.wheel(0, 40), () => keyboard.press("ArrowDown")]) {
    // 平滑滚动要先停稳，下一次的滚动才算得到下一个动作头上。
    let top = NaN;
    await until("页面停稳", async () => {
      await frames(demo.page, 5);
      return top === (top = await scrolled(demo));
    });
    await scroll();
    await until(`${scroll} 滚动页面`, async () => (await scrolled(demo)) > top);
  }
});

test("点过画布之后，空格是暂停，→ 是单步，页面不动", async (t) => {
  const demo = await started(t, LAPTOP, BOX);
  await demo.figure.locator("figcaption").click();
  await demo.canvas.click({ position: { x: 5, y: 5 } });
  const before = [demo.page.url(), await scrolled(demo)];
  await demo.page.keyboard.press("Space");
  await demo.button("继续").waitFor();
  const paused = await demo.steps();
  for (const key of ["ArrowRight", "ArrowLeft", "ArrowRight"]) await demo.page.keyboard.press(key);
  await frames(demo.page, 5);
  assert.equal(await demo.steps(), paused + 2);
  assert.deepEqual([demo.page.url(), await scrolled(demo)], before);
});

test("发散的消息交给读屏软件，不提演示没有的步长", async (t) => {
  const demo = await started(t, LAPTOP, "--scene spring --set k=7000 --set substeps=1");
  await demo.figure.getByRole("slider").first().press("End");
  const message = await demo.figure.getByRole("alert").filter({ hasText: "发散" }).textContent();
  assert.doesNotMatch(String(message), /步长|dt/);
  await demo.figure.getByRole("slider").first().press("Home");
  await until("消息消失", async () => (await demo.figure.getByRole("alert").textContent()) === "");
});

for (const [where, device, buttonTop] of /** @type {const} */ ([["电脑", LAPTOP, 70], ["手机", PHONE, 70], ["手机", PHONE, 790]])) {
  test(`${where}上，按钮在屏幕的 ${buttonTop} px 处，点了之后画布都在屏幕里`, async (t) => {
    const demo = await Demo.find(sharedTab(t, device), COLLIDE);
    const button = demo.button("运行演示");
    await button.evaluate((button, top) => scrollBy(0, button.getBoundingClientRect().top - top), buttonTop);
    await button.click();
    await demo.canvas.waitFor();
    await frames(demo.page, 3);
    const [top, bottom] = [(await demo.point(0, 0)).y, (await demo.point(0, 1)).y];
    assert(top >= 50 && bottom <= Number(device.viewport?.height), `画布在 ${top} 到 ${bottom}`);
  });
}

test("开过演示，后退时仍然回到离开的地方", async (t) => {
  const tab = sharedTab(t, PHONE);
  await tab.visit("ch03/pitfalls.html");
  const demos = (await tab.page.locator("figure.demo").all()).slice(0, 2).map((figure) => new Demo(figure));
  for (const demo of demos) await (await demo.start()).press("单步");
  // 屏幕顶上是播放器的控件，回来时它已经不在了，浏览器自己就找不到位置。
  const paragraph = demos[1].figure.locator("+ *");
  await demos[1].figure.locator(".toolbar").evaluate((control) => control.scrollIntoView());
  await frames(tab.page, 2);
  const top = async () => Number((await paragraph.boundingBox())?.y);
  const before = await top();
  await tab.visit("setup.html");
  await tab.page.goBack();
  await until("回到原处", async () => Math.abs((await top()) - before) < 2);
});

test("滑块上的左右键是调节，不是翻页", async (t) => {
  const demo = await started(t, LAPTOP, CONTACT);
  const [url, slider] = [demo.page.url(), demo.figure.getByRole("slider").first()];
  const before = await slider.getAttribute("aria-valuetext");
  await slider.press("ArrowRight");
  await frames(demo.page, 5);
  assert(Number(await slider.getAttribute("aria-valuetext")) > Number(before));
  assert.equal(demo.page.url(), url);
});

test("手指按在物体上是拖动，页面不动", async (t) => {
  const demo = await started(t, PHONE, CONTACT);
  await demo.button("暂停").tap();
  const [body, top, before] = [await demo.findBody(), await scrolled(demo), await demo.pixels()];
  await demo.swipe(body, { x: 0, y: -60 });
  assert.notEqual((await demo.pixels()).hash, before.hash);
  assert.equal(await scrolled(demo), top);
});

test("手指按在空白处是滚动页面，演示不动", async (t) => {
  const demo = await started(t, PHONE, CONTACT);
  await demo.press("暂停");
  const [top, before] = [await scrolled(demo), await demo.pixels()];
  await demo.swipe(await demo.point(0.04, 0.04), { x: 0, y: -120 });
  await until("页面滚动", async () => (await scrolled(demo)) > top + 50);
  assert.equal((await demo.pixels()).hash, before.hash);
});

test("手指能拖动滑块", async (t) => {
  const demo = await started(t, PHONE, CONTACT);
  const slider = demo.figure.getByRole("slider").first();
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  assert(box);
  await demo.swipe({ x: box.x + box.width / 3, y: box.y + box.height / 2 }, { x: (2 * box.width) / 3, y: 0 });
  assert.equal(await slider.inputValue(), await slider.getAttribute("max"));
});

test("手指竖着划过滑块是滚动页面，点一下才是调节", async (t) => {
  const demo = await started(t, PHONE, CONTACT);
  const slider = demo.figure.getByRole("slider").first();
  await slider.evaluate((slider) => slider.scrollIntoView({ block: "center" }));
  const [box, top, before] = [await slider.boundingBox(), await scrolled(demo), await demo.command()];
  assert(box);
  await demo.swipe({ x: box.x + 0.9 * box.width, y: box.y + box.height / 2 }, { x: -15, y: -120 });
  await until("页面滚动", async () => (await scrolled(demo)) > top + 50);
  assert.equal(await demo.command(), before);
  await slider.tap({ position: { x: 0.9 * box.width, y: box.height / 2 } });
  await until("滑块挪动", async () => (await demo.command()) !== before);
});

test("画轮廓可以竖着起笔", async (t) => {
  const demo = await started(t, PHONE, "--scene sketch");
  await demo.press("暂停");
  const [top, before] = [await scrolled(demo), await demo.pixels()];
  await demo.swipe(await demo.point(0.1, 0.35), { x: 0, y: -60 });
  assert.notEqual((await demo.pixels()).hash, before.hash);
  assert.equal(await scrolled(demo), top);
});

test("演示跟着书的配色变，暂停时也一样", async (t) => {
  const demo = await started(t, LAPTOP, CONTACT);
  await demo.press("暂停");
  const backgrounds = new Set();
  for (const theme of ["navy", "rust", "light"]) {
    await demo.page.locator(`#mdbook-theme-${theme}`).dispatchEvent("click");
    await demo.canvas.scrollIntoViewIfNeeded();
    const background = await demo.page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    await until(`${theme} 的底色`, async () => (await demo.pixels()).corner === background);
    backgrounds.add(background);
  }
  assert.equal(backgrounds.size, 3);
});

test("打印时用画面代替演示", async (t) => {
  const demo = await started(t, LAPTOP, CONTACT);
  const picture = demo.figure.locator(".picture");
  assert(!(await picture.isVisible()));
  await demo.page.emulateMedia({ media: "print" });
  t.after(() => demo.page.emulateMedia({ media: null }));
  assert.deepEqual([await picture.isVisible(), await demo.canvas.isVisible()], [true, false]);
});

test("同时开着的演示太多，最早的换回画面，还能再启动", async (t) => {
  const { page, problems, visit } = await tabFor(t, LAPTOP);
  const body = source("ch03/index.html").replace(/<figure class="demo".*?<\/figure>/s, (demo) => demo.repeat(6));
  await page.route("**/ch03/index.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await visit("ch03/index.html");
  const demos = (await page.locator("figure.demo").all()).slice(0, 6).map((figure) => new Demo(figure));
  for (const demo of demos) await demo.start();
  assert.equal(await demos[0].canvas.count(), 0);
  await demos[0].start();
  assert.deepEqual([await page.locator("canvas").count(), problems], [5, []]);
});

test("直接打开文件时，留着画面并说明原因", async (t) => {
  const { page, visit } = await tabFor(t, LAPTOP);
  await visit(pathToFileURL(path.join(SITE, "ch03/index.html")).href);
  const demo = new Demo(page.locator("figure.demo").first());
  assert.match(String(await demo.notes()), /直接打开文件/);
  assert(await demo.figure.locator(".picture").isVisible());
});

test("没有 WebGL 时，留着画面并说明原因，也不下载程序", async (t) => {
  const tab = await tabFor(t, LAPTOP);
  await tab.page.addInitScript("HTMLCanvasElement.prototype.getContext = () => null");
  const demo = await Demo.find(tab, CONTACT);
  await demo.press("运行演示");
  assert.match(String(await demo.notes()), /WebGL/);
  assert(await demo.figure.locator(".picture").isVisible());
  assert.deepEqual([...tab.problems, ...tab.requested.filter((file) => file.startsWith("demos/"))], []);
});

test("下载失败时说明原因，再点一次就重试", async (t) => {
  const tab = await tabFor(t, LAPTOP);
  await tab.page.route("**/*.wasm.zlib", (route) => route.abort(), { times: 1 });
  const demo = await Demo.find(tab, CONTACT);
  await demo.press("运行演示");
  await demo.figure.getByText("没有加载成功").waitFor();
  await demo.press("运行演示");
  await demo.canvas.waitFor();
  assert.deepEqual(await demo.notes(), []);
});

test("下载停住时报告进度，等久了就放弃，再点一次就重试", async (t) => {
  const tab = await tabFor(t, LAPTOP);
  await tab.page.clock.install();
  const demo = await Demo.find(tab, CONTACT);
  await tab.stallNext(".wasm");
  await demo.press("运行演示");
  await demo.figure.getByText(/正在加载…… \d+ kB/).waitFor();
  await until("放弃", async () => {
    await tab.page.clock.fastForward("01:00");
    return /再点一次/.test(String(await demo.notes()));
  });
  await demo.press("运行演示");
  await demo.canvas.waitFor();
  assert.deepEqual(await demo.notes(), []);
});
