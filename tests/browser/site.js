// 构建好的书：由 `cargo book` 从本机的一个子路径提供，用 PATH 里的 Chromium 打开。缺了什么就报错，不跳过。

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const SITE = fileURLToPath(new URL("../../book/book", import.meta.url));
/** 等一个条件最多等这么久（ms）。只有失败时才等得满，所以不妨宽松；调试时可以用同名的环境变量缩短。 */
export const PATIENCE = Number(process.env.PATIENCE ?? 180_000);

/** @type {Device} */
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const SUB_PATH = "somewhere";

/** @param {string} name */
export function source(name) {
  return readFileSync(path.join(SITE, name), "utf8");
}

/** 正文的每一页，不含目录和打印页。 */
export function pages() {
  assert(existsSync(path.join(SITE, "print.html")), "请先运行 cargo book build");
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" }).map((name) => name.replaceAll("\\", "/"));
  return files.filter((name) => name.endsWith(".html") && !["toc.html", "print.html"].includes(name)).sort();
}

/** @param {string[]} names 同一个浏览器的几种叫法 */
export function findBrowser(names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  assert(found, `PATH 里没有 ${names.join("、")} 中的任何一个`);
  return found;
}

export async function serve() {
  pages();
  const folder = mkdtempSync(path.join(tmpdir(), "book-"));
  symlinkSync(SITE, path.join(folder, SUB_PATH));
  const server = spawn("cargo", ["--quiet", "book", "--site", folder, "--port", "0"], {
    cwd: path.join(SITE, "../.."),
    stdio: ["ignore", "pipe", "inherit"],
  });
  function close() {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  }
  process.on("exit", close);
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/)?.[0];
    if (address) return { root: `${address}${SUB_PATH}/`, close };
  }
  assert.fail("cargo book 没有打印网址");
}

export async function openSite() {
  pages();
  const browser = await chromium.launch({
    executablePath: findBrowser(["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // 只让 WebGL 用模拟的显卡；整个页面也交给它合成，要慢得多。
      "--disable-gpu-compositing",
      // 书要是引用了别的主机，测试会发现，但请求不会真的发出去。
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-proxy-server",
    ],
  });
  const server = await serve();
  const { root } = server;

  /**
   * 一个新的标签页，连同它遇到的问题和请求过的文件。
   * @param {Device} device
   */
  async function newTab(device) {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(PATIENCE);
    // 打印页一打开就会调出打印对话框。
    await page.addInitScript("window.print = () => {}");
    /** @type {string[]} */
    const problems = [];
    /** @type {string[]} */
    const requested = [];
    page.on("console", (message) => message.type() === "error" && problems.push(`控制台：${message.text()}`));
    page.on("pageerror", (error) => problems.push(`异常：${error.message}`));
    page.on("requestfailed", (request) => {
      // 图标在页面加载完之后才下载，翻页会把它取消。
      const isCancelledIcon = request.url().includes("favicon") && request.failure()?.errorText === "net::ERR_ABORTED";
      if (!isCancelledIcon) problems.push(`请求失败：${request.url()}`);
    });
    page.on("response", (response) => response.status() >= 400 && problems.push(`找不到：${response.url()}`));
    page.on("request", (request) => {
      if (request.url().startsWith(root)) requested.push(request.url().slice(root.length));
      else problems.push(`请求了书以外的地址：${request.url()}`);
    });

    /** @param {string} name 从网站的根算起的路径，或者完整的地址 */
    async function visit(name) {
      problems.length = requested.length = 0;
      await page.goto(new URL(name, root).href);
      await page.evaluate(() => document.fonts.ready);
    }

    /**
     * 下一个名字里有 `part` 的文件，永远等不到。
     * @param {string} part
     */
    async function stallNext(part) {
      await page.route((url) => url.pathname.includes(part), () => {}, { times: 1 });
    }
    return { page, problems, requested, visit, stallNext };
  }

  async function close() {
    await browser.close();
    server.close();
  }
  return { newTab, close };
}

/**
 * 反复检查，直到 `condition` 成立。
 * @param {string} expectation
 * @param {() => Promise<unknown>} condition
 */
export async function until(expectation, condition) {
  const deadline = Date.now() + PATIENCE;
  while (!(await condition())) {
    assert(Date.now() < deadline, `没有等到：${expectation}`);
    await new Promise((resume) => setTimeout(resume, 30));
  }
}

/**
 * 等浏览器画完这么多帧。机器慢，等的时间就跟着长。
 * @param {Page} page
 * @param {number} count
 */
export function frames(page, count) {
  return page.evaluate(async (count) => {
    for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame);
  }, count);
}
