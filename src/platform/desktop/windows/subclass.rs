//! Sees the window's messages before miniquad, which tells nobody of a dropped file and panics at a dropped
//! folder, and which goes full screen only on the primary monitor and comes back with that monitor's size.

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, MonitorFromWindow, WindowFromDC, HMONITOR, MONITORINFO,
    MONITOR_DEFAULTTONEAREST,
};
use windows_sys::Win32::Graphics::OpenGL::wglGetCurrentDC;
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, SetWindowSubclass, HDROP,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetWindowPlacement, PostMessageW, SetWindowPlacement, SetWindowPos, HWND_TOP, SWP_FRAMECHANGED,
    WINDOWPLACEMENT, WM_APP, WM_DROPFILES, WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN, WM_SYSKEYUP,
};

use super::stand_ins;
use crate::platform::host::files;

/// Our own message, which puts the window back where it was before full screen.
const RESTORE_PLACEMENT: u32 = WM_APP;
/// Our own message, which makes the window cover the monitor that the message names.
const FILL_MONITOR: u32 = WM_APP + 1;
/// In place of a file's index, this asks how many there are.
const COUNT_FILES: u32 = u32::MAX;

thread_local! {
    static BEFORE_FULLSCREEN: Cell<Option<WINDOWPLACEMENT>> = const { Cell::new(None) };
}

fn game_window() -> HWND {
    // SAFETY: neither call takes a pointer of ours. With no OpenGL context they give null, which every
    // call that takes the window here survives.
    unsafe { WindowFromDC(wglGetCurrentDC()) }
}

pub fn install() {
    // SAFETY: the window is this thread's, and `take_message` lives for ever.
    unsafe { SetWindowSubclass(game_window(), Some(take_message), 0, 0) };
}

/// miniquad makes its change after this frame, and only then takes the message that corrects it.
pub fn set_fullscreen(on: bool) {
    macroquad::miniquad::window::set_fullscreen(on);
    let window = game_window();
    if on {
        BEFORE_FULLSCREEN.set(placement());
        // SAFETY: neither call takes a pointer of ours, and a monitor's handle needs no freeing.
        unsafe {
            let monitor = MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST);
            PostMessageW(window, FILL_MONITOR, monitor as WPARAM, 0);
        }
    } else {
        // SAFETY: the message carries no pointer.
        unsafe { PostMessageW(window, RESTORE_PLACEMENT, 0, 0) };
    }
}

fn fill_monitor(window: HWND, monitor: HMONITOR) {
    let mut info = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..Default::default()
    };
    // SAFETY: `info` has the size that it states. The call fails harmlessly if the monitor has gone.
    if unsafe { GetMonitorInfoW(monitor, &mut info) } == 0 {
        return;
    }
    let area = info.rcMonitor;
    let width = area.right - area.left;
    let height = area.bottom - area.top;
    // SAFETY: the call takes no pointer of ours.
    unsafe {
        SetWindowPos(
            window,
            HWND_TOP,
            area.left,
            area.top,
            width,
            height,
            SWP_FRAMECHANGED,
        )
    };
}

/// The window's position and size, and whether it is maximised.
fn placement() -> Option<WINDOWPLACEMENT> {
    let mut placement = WINDOWPLACEMENT {
        length: size_of::<WINDOWPLACEMENT>() as u32,
        ..Default::default()
    };
    // SAFETY: `placement` has the length that it states.
    let succeeded = unsafe { GetWindowPlacement(game_window(), &mut placement) };
    if succeeded == 0 {
        return None;
    }
    Some(placement)
}

unsafe extern "system" fn take_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _subclass_id: usize,
    _subclass_data: usize,
) -> LRESULT {
    match message {
        WM_DROPFILES => {
            // SAFETY: this message carries a drop's handle, which is ours to finish.
            files::post_dropped(unsafe { take_paths(wparam as HDROP) });
            0
        }
        FILL_MONITOR => {
            fill_monitor(window, wparam as HMONITOR);
            0
        }
        RESTORE_PLACEMENT => {
            if let Some(placement) = BEFORE_FULLSCREEN.take() {
                // SAFETY: `placement` has the length that it states.
                unsafe { SetWindowPlacement(window, &placement) };
            }
            0
        }
        WM_KEYDOWN | WM_KEYUP | WM_SYSKEYDOWN | WM_SYSKEYUP => {
            // SAFETY: a key's message carries no pointer.
            unsafe { DefSubclassProc(window, message, wparam, stand_ins::disguise(lparam)) }
        }
        // SAFETY: the message is passed on as it came.
        _ => unsafe { DefSubclassProc(window, message, wparam, lparam) },
    }
}

/// # Safety
/// `dropped` must be a drop's handle, and is no longer one afterwards.
unsafe fn take_paths(dropped: HDROP) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    // SAFETY: a null buffer only asks for a number, and `name` has room for the path and its final zero.
    unsafe {
        let count = DragQueryFileW(dropped, COUNT_FILES, ptr::null_mut(), 0);
        for index in 0..count {
            let length = DragQueryFileW(dropped, index, ptr::null_mut(), 0);
            let mut name = vec![0; length as usize + 1];
            DragQueryFileW(dropped, index, name.as_mut_ptr(), length + 1);
            name.pop();
            paths.push(OsString::from_wide(&name).into());
        }
        DragFinish(dropped);
    }
    paths
}
