"""Key presses that leave the layout alone. xdotool switches to the first layout around each of its own."""

import ctypes
from ctypes import c_char_p, c_ulong, c_void_p

NO_DELAY = c_ulong(0)

xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
xtest = ctypes.CDLL("libXtst.so.6")


def press_together(display_name: str, *keycodes: str) -> None:
    display = c_void_p(xlib.XOpenDisplay(c_char_p(display_name.encode())))
    for keycode in keycodes:
        xtest.XTestFakeKeyEvent(display, int(keycode), True, NO_DELAY)
    for keycode in reversed(keycodes):
        xtest.XTestFakeKeyEvent(display, int(keycode), False, NO_DELAY)
    xlib.XCloseDisplay(display)
