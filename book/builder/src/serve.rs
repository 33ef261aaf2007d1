//! 只对本机开放的静态网站服务器。

use std::env::consts::EXE_SUFFIX;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::{fs, process};

use anyhow::{Result, anyhow};
use axum::Router;
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, HeaderValue};
use axum::routing::get;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

/// 端口为 0 时由系统挑一个。
pub fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => "它已被别的程序占用".to_string(),
            ErrorKind::PermissionDenied => "没有权限".to_string(),
            _ => error.to_string(),
        };
        anyhow!("无法使用端口 {port}：{cause}。请用 --port 换一个，或者用 --port 0 让系统来挑")
    })
}

/// 给正在运行的 `program` 改名，把位置让出来。
///
/// Windows 不许删除或覆盖运行中的程序，却允许改名。不让开的话，一边读书一边 `cargo test` 就会失败。
pub fn step_aside(program: &Path) -> io::Result<()> {
    const PREFIX: &str = "book-server-";
    for entry in fs::read_dir(program.with_file_name("."))?.flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) {
            // 以前留下的。还在运行的删不掉，留给下一次。
            _ = fs::remove_file(entry.path());
        }
    }
    let name = format!("{PREFIX}{}{EXE_SUFFIX}", process::id());
    fs::rename(program, program.with_file_name(name))
}

/// 一直运行，直到进程结束。
pub fn serve(listener: TcpListener, site: &Path) -> Result<()> {
    let missing = get((StatusCode::NOT_FOUND, "书里没有这一页。"));
    // 书重新构建之后，浏览器不能再用存着的旧文件。
    let always_ask =
        SetResponseHeaderLayer::overriding(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    let files = Router::new()
        // 否则 //ch01 会被重定向到 //ch01/，浏览器把它当成另一台主机。
        .route("//{*path}", missing.clone())
        .fallback_service(ServeDir::new(site).fallback(missing))
        .layer(always_ask);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        Ok(axum::serve(listener, files).await?)
    })
}
