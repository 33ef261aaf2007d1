// 书里的每一个演示，在 390 px 宽的手机上。

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { Demo } from "./demo.js";
import { findFlaws } from "./flaws.js";
import { frames, openSite, pages, PHONE, SITE, source, until } from "./site.js";

const LARGEST_DOWNLOAD = 2_000_000;
/** 走了这么多步画面还不变，就是在等读者动手的场景。 */
const STILL_STEPS = 30;

const site = await openSite();
after(site.close);
const { page, problems, requested, visit } = await site.newTab(PHONE);
// index.html 是引言的副本。
const pagesWithDemos = pages().filter((name) => name !== "index.html" && source(name).includes('<figure class="demo"'));

/**
 * 从第 0 步放起，返回画面变了没有。结束时演示是暂停的。
 * @param {Demo} demo
 */
async function movesByItself(demo) {
  // 不管它此刻在放、停在碰撞上还是已经发散，这几下之后都停在第 0 步。
  await demo.figure.evaluate((figure) => {
    const buttons = [...figure.querySelectorAll("button")];
    for (const name of ["重播", "单步", "重播"]) buttons.find((button) => button.textContent === name)?.click();
  });
  await frames(page, 2);
  assert.equal(await demo.steps(), 0);
  const first = await demo.pixels();
  assert(first.colours > 10, "画布是空白的");
  const hasChanged = async () => (await demo.pixels()).hash !== first.hash;
  await demo.button("继续").dispatchEvent("click");
  await until("画面变化或者走够步数", async () => (await hasChanged()) || (await demo.steps()) >= STILL_STEPS);
  await demo.button("单步").dispatchEvent("click");
  await frames(page, 2);
  return hasChanged();
}

/**
 * 把每个控件都挪一格，返回程序没有照办的那些。
 * @param {Demo} demo
 */
function deafControls(demo) {
  return demo.figure.evaluate(async (figure) => {
    const deaf = [];
    for (const control of figure.querySelectorAll(".slider, .choice")) {
      const state = () => control.querySelector('b, [aria-pressed="true"]')?.textContent;
      const before = state();
      // 滑块可能已经在一头了，所以两个方向都试。
      for (const button of control.querySelectorAll("button")) {
        if (state() !== before) break;
        button.click();
        await new Promise(requestAnimationFrame);
      }
      if (state() === before) deaf.push(control.textContent);
    }
    return deaf;
  });
}

/**
 * 能操纵的场景：方向键和手指按着时，程序都报告它按着；松开或者换到别的窗口就不再按着。
 * @param {Demo} demo
 */
async function checkSteering(demo) {
  for (const button of await demo.figure.locator(".steering button").all()) {
    const becomes = (/** @type {string} */ state) =>
      until(`方向按钮的状态是“${state}”`, async () => ((await button.getAttribute("class")) ?? "") === state);
    const arrow = "←→↑↓".indexOf(String(await button.textContent())[0]);
    const key = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"][arrow];
    for (const release of [() => page.keyboard.up(key), () => page.evaluate(() => dispatchEvent(new Event("blur")))]) {
      await demo.canvas.focus();
      await page.keyboard.down(key);
      await becomes("on");
      await release();
      await becomes("");
    }
    await page.keyboard.up(key);
    await button.scrollIntoViewIfNeeded();
    const box = await button.boundingBox();
    assert(box);
    await demo.swipe({ x: box.x + 20, y: box.y + 20 }, { x: 0, y: -60 }, () => becomes("on"));
    await becomes("");
  }
}

/** @param {Demo} demo */
async function steerOneStep(demo) {
  await demo.canvas.focus();
  await page.keyboard.down("ArrowLeft");
  await demo.button("单步").dispatchEvent("click");
  await frames(page, 2);
  await page.keyboard.up("ArrowLeft");
}

/** @param {Demo} demo */
async function check(demo) {
  await demo.start();
  const hasMoved = await movesByItself(demo);
  const still = (await demo.pixels()).hash;
  const names = (await demo.figure.getAttribute("data-controls"))?.match(/[^,]+/g) ?? [];
  assert.equal(await demo.figure.locator(".slider, .choice").count(), names.length);
  assert.deepEqual(await deafControls(demo), []);
  if (!hasMoved && (await demo.pixels()).hash === still) {
    if (await demo.figure.locator(".steering button").count()) await steerOneStep(demo);
    else await demo.drag(await demo.findBody(), { x: 30, y: -20 });
    assert.notEqual((await demo.pixels()).hash, still, "播放、调参数、动手，画面都不变");
  }
  await checkSteering(demo);
  assert.deepEqual([...(await demo.notes()), ...problems.splice(0)], []);
}

test("每一章都有演示", () => {
  const chapters = new Set(pages().flatMap((name) => name.match(/^ch\d+/) ?? []));
  assert(chapters.size > 0);
  assert.deepEqual([...chapters].filter((chapter) => !pagesWithDemos.some((name) => name.startsWith(chapter))), []);
});

for (const name of pagesWithDemos) {
  test(`${name} 的演示都能运行，一共不超过 2 MB`, async (t) => {
    await visit(name);
    for (const figure of await page.locator("figure.demo").all()) {
      await t.test(String(await figure.getAttribute("data-args")), () => check(new Demo(figure)));
    }
    const files = requested.filter((file) => file.startsWith("demos/"));
    const bytes = files.reduce((sum, file) => sum + statSync(path.join(SITE, file)).size, 0);
    assert(files.some((file) => file.includes(".wasm")), "没有加载任何程序");
    assert(bytes <= LARGEST_DOWNLOAD, `这一页的演示一共下载了 ${bytes} 字节：${files}`);
    assert.deepEqual((await page.evaluate(findFlaws)).filter((flaw) => flaw.startsWith("横向溢出")), []);
  });
}
