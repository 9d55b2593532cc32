"""The dragging end of drag and drop (XDND), as a file manager plays it."""

import ctypes
from ctypes import POINTER, Structure, Union, byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p

from desktop import until

SELECTION_REQUEST = 30
SELECTION_NOTIFY = 31
CLIENT_MESSAGE = 33
XDND_VERSION = 5
FORMATS_IN_A_MESSAGE = 3
REPLACE_PROPERTY = 0
CURRENT_TIME = 0
EVENT_HEADER = [("type", c_int), ("serial", c_ulong), ("send_event", c_int), ("display", c_void_p)]
SELECTION_FIELDS = [(name, c_ulong) for name in ("requestor", "selection", "target", "property", "time")]


class ClientMessage(Structure):
    _fields_ = [*EVENT_HEADER, ("window", c_ulong), ("kind", c_ulong), ("format", c_int), ("data", c_long * 5)]


class SelectionRequest(Structure):
    _fields_ = [*EVENT_HEADER, ("owner", c_ulong), *SELECTION_FIELDS]


class SelectionNotify(Structure):
    _fields_ = [*EVENT_HEADER, *SELECTION_FIELDS]


class Event(Union):
    _fields_ = [
        ("type", c_int),
        ("message", ClientMessage),
        ("request", SelectionRequest),
        ("notify", SelectionNotify),
        ("room", c_long * 24),
    ]


xlib = ctypes.CDLL("libX11.so.6")
xlib.XOpenDisplay.restype = c_void_p
xlib.XCreateSimpleWindow.argtypes = [c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_uint, c_ulong, c_ulong]
xlib.XSetSelectionOwner.argtypes = [c_void_p, c_ulong, c_ulong, c_ulong]
xlib.XChangeProperty.argtypes = [c_void_p, c_ulong, c_ulong, c_ulong, c_int, c_int, c_void_p, c_int]
xlib.XSendEvent.argtypes = [c_void_p, c_ulong, c_int, c_long, POINTER(Event)]


class Drag:
    """One drag of `data`, offered in `formats`, which has entered the window `target`."""

    def __init__(self, display_name: str, target: int, formats: list[str], data: bytes) -> None:
        self.display = c_void_p(xlib.XOpenDisplay(c_char_p(display_name.encode())))
        root = xlib.XDefaultRootWindow(self.display)
        self.window: int = xlib.XCreateSimpleWindow(self.display, root, 0, 0, 1, 1, 0, 0, 0)
        self.target = target
        self.data = data
        # The data of the target's latest message of each kind.
        self.answers: dict[int, list[int]] = {}
        xlib.XSetSelectionOwner(self.display, self.atom("XdndSelection"), self.window, CURRENT_TIME)

        atoms = [self.atom(name) for name in formats]
        atom_array = (c_long * len(atoms))(*atoms)
        type_list = self.atom("XdndTypeList")
        xlib.XChangeProperty(
            self.display, self.window, type_list, self.atom("ATOM"), 32, REPLACE_PROPERTY, atom_array, len(atoms)
        )
        has_more = len(atoms) > FORMATS_IN_A_MESSAGE
        self.send("XdndEnter", XDND_VERSION << 24 | has_more, *atoms[:FORMATS_IN_A_MESSAGE])

    def is_welcome(self) -> bool:
        self.send("XdndPosition", 0, 0, CURRENT_TIME, self.atom("XdndActionCopy"))
        return self.wait_for_verdict("XdndStatus")

    def let_go(self) -> None:
        self.send("XdndDrop", 0, CURRENT_TIME)

    def was_taken(self) -> bool:
        """Hands the data over when it is asked for, and waits for the drop to end."""
        return self.wait_for_verdict("XdndFinished")

    def close(self) -> None:
        xlib.XCloseDisplay(self.display)

    def atom(self, name: str) -> int:
        return int(xlib.XInternAtom(self.display, c_char_p(name.encode()), False))

    def send(self, kind: str, *data: int) -> None:
        message = ClientMessage(type=CLIENT_MESSAGE, window=self.target, kind=self.atom(kind), format=32)
        message.data = (self.window, *data)
        xlib.XSendEvent(self.display, self.target, False, 0, Event(message=message))
        xlib.XFlush(self.display)

    def wait_for_verdict(self, kind: str) -> bool:
        def has_come() -> bool:
            self.take_events()
            return self.atom(kind) in self.answers

        until(kind, has_come, seconds=20)
        sender, flags, *_ = self.answers.pop(self.atom(kind))
        assert sender == self.target
        return flags & 1 == 1

    def take_events(self) -> None:
        while xlib.XPending(self.display):
            event = Event()
            xlib.XNextEvent(self.display, byref(event))
            if event.type == CLIENT_MESSAGE:
                self.answers[event.message.kind] = list(event.message.data)
            elif event.type == SELECTION_REQUEST:
                self.hand_over(event.request)

    def hand_over(self, request: SelectionRequest) -> None:
        asker = request.requestor
        xlib.XChangeProperty(
            self.display, asker, request.property, request.target, 8, REPLACE_PROPERTY, self.data, len(self.data)
        )
        notify = SelectionNotify(type=SELECTION_NOTIFY)
        for name, _ in SELECTION_FIELDS:
            setattr(notify, name, getattr(request, name))
        xlib.XSendEvent(self.display, asker, False, 0, Event(notify=notify))
