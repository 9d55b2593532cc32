//! The few functions of Android's C libraries that miniquad calls. A surface is an X11 window.

use std::ffi::{c_char, c_int, c_ulong, c_void, CStr};
use std::ptr;

const WIDTH: u32 = 400;
const HEIGHT: u32 = 700;

#[no_mangle]
unsafe extern "C" fn ANativeWindow_fromSurface(
    _java: *mut c_void,
    _surface: *mut c_void,
) -> c_ulong {
    let xlib = x11_dl::xlib::Xlib::open().unwrap();
    let display = (xlib.XOpenDisplay)(ptr::null());
    let root = (xlib.XDefaultRootWindow)(display);
    let window = (xlib.XCreateSimpleWindow)(display, root, 0, 0, WIDTH, HEIGHT, 0, 0, 0);
    (xlib.XMapWindow)(display, window);
    (xlib.XSync)(display, 0);
    window
}

#[no_mangle]
extern "C" fn ANativeWindow_release(_window: c_ulong) {}

#[no_mangle]
unsafe extern "C" fn __android_log_write(
    _priority: c_int,
    _tag: *const c_char,
    text: *const c_char,
) -> c_int {
    eprintln!("{}", CStr::from_ptr(text).to_string_lossy());
    0
}
