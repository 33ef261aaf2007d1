//! 在桌面系统上打开窗口、保存截图；打不开就说明原因。

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use macroquad::miniquad::conf::{Conf, LinuxBackend, Platform};
use macroquad::miniquad::date::now;
use macroquad::miniquad::window::{set_cursor_grab, set_ime_enabled, set_window_position};
use macroquad::texture::{Image, get_screen_data};
use macroquad::window::{next_frame, request_new_screen_size, screen_dpi_scale, screen_width};

use super::app::App;
use super::input::Input;
use super::painter::BATCH;
use super::{Playback, Session};
use crate::cli::WindowOptions;
use crate::{Failure, Groups, Run, Step, Theme};

/// 窗口起初的大小，以逻辑像素计。加上标题栏和任务栏，
/// 1366 × 768 的屏幕放得下它，放大到 150% 的 1920 × 1080 也放得下。
const WIDTH: f32 = 1120.0;
const HEIGHT: f32 = 600.0;
/// 截图要等碰撞却没给 `--steps` 时，最多等这么多步。
const LONGEST_WAIT: u64 = 3600;

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

pub fn open(
    step: &'static Step,
    groups: Groups,
    run: Run,
    options: WindowOptions,
) -> Result<(), Failure> {
    let mut session = Session::new(step, run);
    session.groups = groups;
    session.stop_at_impact = options.stop_at_impact;
    if let Some(steps) = options.steps {
        session.playback = Playback::Seeking(steps);
    }
    if options.screenshot.is_some() {
        let wait = if options.stop_at_impact {
            LONGEST_WAIT
        } else {
            0
        };
        session.playback = Playback::Seeking(options.steps.unwrap_or(wait));
        // 窗口还没有打开，算多久都可以。
        session.is_too_heavy = false;
        session.advance(0.0, &|| false);
        if let Playback::Failed(failure) = session.playback {
            return Err(failure);
        }
    }

    // miniquad 打不开窗口就 panic。那不是程序的错，所以不显示；窗口打开之后的 panic 照常报告。
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    let waiting = Rc::new(Cell::new(Some(session)));
    for backend in backends() {
        let main = main_loop(waiting.clone(), backend, options.screenshot.clone());
        let start = || macroquad::Window::from_config(configuration(step, backend), main);
        let outcome = panic::catch_unwind(AssertUnwindSafe(start));
        if HAS_OPENED.load(Ordering::Relaxed) {
            outcome.unwrap_or_else(|cause| panic::resume_unwind(cause));
            return Ok(());
        }
    }
    Err(no_window())
}

/// miniquad 自带的后备方案在连不上 X 服务器时不起作用，所以自己挨个试。别的系统不看这个选项。
fn backends() -> Vec<LinuxBackend> {
    let mut backends = vec![LinuxBackend::X11Only];
    if cfg!(target_os = "linux") && std::env::var_os("WAYLAND_DISPLAY").is_some() {
        backends.push(LinuxBackend::WaylandOnly);
    }
    backends
}

fn no_window() -> Failure {
    Failure::Refused(
        "打不开窗口：没有可用的显示器，或者缺少 OpenGL 驱动。\
         请在图形桌面里运行；也可以加上 --csv -，不开窗口，直接输出数据。"
            .into(),
    )
}

fn configuration(step: &Step, linux_backend: LinuxBackend) -> macroquad::conf::Conf {
    macroquad::conf::Conf {
        miniquad_conf: Conf {
            window_title: format!("{} - {}", step.title, step.package),
            window_width: WIDTH as i32,
            window_height: HEIGHT as i32,
            high_dpi: true,
            platform: Platform {
                linux_backend,
                // 在 Wayland 上，没有 alpha 通道的画面读不回来，截图会是全黑的。
                framebuffer_alpha: matches!(linux_backend, LinuxBackend::WaylandOnly),
                ..Default::default()
            },
            ..Default::default()
        },
        draw_call_vertex_capacity: BATCH,
        draw_call_index_capacity: 2 * BATCH,
        ..Default::default()
    }
}

async fn main_loop(
    waiting: Rc<Cell<Option<Session>>>,
    backend: LinuxBackend,
    screenshot: Option<PathBuf>,
) {
    HAS_OPENED.store(true, Ordering::Relaxed);
    let session = waiting.take().expect("窗口只打开一次");
    let input = Input::new(wheel_pixels(backend));
    let mut app = App::new(session, Theme::Dark, input).unwrap_or_else(|_| quit(&no_window()));
    // miniquad 在 Windows 上会替窗口打开输入法，字母键就都被它吞了。
    set_ime_enabled(false);
    scale_to_density().await;
    if let Some(path) = screenshot {
        // 有的系统要过一帧才报告窗口真正的大小。
        app.paint();
        next_frame().await;
        app.paint();
        return save(&get_screen_data(), &path).unwrap_or_else(|failure| quit(&failure));
    }
    let mut last = now();
    loop {
        let start = now();
        app.frame((start - last).max(0.0));
        last = start;
        // Windows 不报告窗口之外的松开，所以拖动时不让指针出去。macroquad 每帧都会撤销这个设置。
        if cfg!(windows) && app.is_dragging() {
            set_cursor_grab(true);
        }
        next_frame().await;
        // 没有垂直同步的时候，别让空转占满一个核。
        let shortest = if app.session.is_moving() {
            0.004
        } else {
            0.016
        };
        let spare = (shortest - (now() - start)).clamp(0.0, shortest);
        std::thread::sleep(Duration::from_secs_f64(spare));
    }
}

/// 滚轮报告的 1 是多少像素：Windows 滚一格报 120，X11 报 1，macOS 和 Wayland 报的就是像素。
fn wheel_pixels(backend: LinuxBackend) -> f32 {
    const NOTCH: f32 = 36.0;
    match backend {
        _ if cfg!(windows) => NOTCH / 120.0,
        LinuxBackend::X11Only if !cfg!(target_os = "macos") => NOTCH,
        _ => 1.0,
    }
}

/// Windows 和 X11 把配置里的大小当成物理像素，窗口在高分屏上就太小了。
async fn scale_to_density() {
    if cfg!(windows) {
        // Windows 挑的位置可能让窗口的下沿伸到屏幕外面，它也不会把放大的窗口挪回来。
        set_window_position(16, 16);
    }
    let is_too_small = || screen_dpi_scale() > 1.0 && screen_width() < WIDTH - 1.0;
    if !cfg!(target_os = "macos") && is_too_small() {
        request_new_screen_size(WIDTH, HEIGHT);
        // 窗口管理器可以拒绝，所以只等几帧。
        for _ in (0..10).take_while(|_| is_too_small()) {
            next_frame().await;
        }
    }
}

/// 在 macOS 上窗口的事件循环不会返回，错误没法交还给 `main`。
fn quit(failure: &Failure) -> ! {
    std::process::exit(crate::launch::report(failure).into())
}

/// 整张图编码好了才碰文件。
fn save(screen: &Image, path: &Path) -> Result<(), Failure> {
    let mut pixels = Vec::with_capacity(screen.bytes.len());
    // OpenGL 的第一行在最下面。
    for row in screen.bytes.chunks_exact(screen.width() * 4).rev() {
        for pixel in row.chunks_exact(4) {
            pixels.extend_from_slice(&pixel[..3]);
        }
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, screen.width.into(), screen.height.into());
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&pixels))
        .map_err(std::io::Error::from)
        .and_then(|()| std::fs::write(path, &file))
        .map_err(|error| Failure::cannot_write(path, &error))
}
