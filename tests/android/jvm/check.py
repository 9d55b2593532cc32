"""Compiles the activity, and takes it through Journeys.java in a desktop Java, with Xvfb for a screen.

scripts/check-android runs this once it has linked the arm64 library.
"""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import building
from building import HERE, INJECTED, PROJECT, WORK, output_of

CLASSES = WORK / "classes"
STUB_CLASSES = WORK / "stub-classes"
CLASS_PATH = f"{STUB_CLASSES}:{CLASSES}"
ARM64_LIBRARY = PROJECT / "target/android-check/libstackwell.so"


def setUpModule() -> None:
    for folder in (CLASSES, STUB_CLASSES):
        shutil.rmtree(folder, ignore_errors=True)
    building.compile_stubs(STUB_CLASSES)
    compiled = building.compile_activity(INJECTED.read_text(), STUB_CLASSES, CLASSES)
    assert compiled.returncode == 0, compiled.stderr


class Compiling(unittest.TestCase):
    def with_slip(self, old: str, new: str) -> subprocess.CompletedProcess[str]:
        self.classes = Path(self.enterContext(tempfile.TemporaryDirectory()))
        return building.compile_activity(INJECTED.read_text().replace(old, new), STUB_CLASSES, self.classes)

    def unexported(self, classes: Path) -> set[str]:
        listing = output_of("readelf", "--wide", "--dyn-syms", ARM64_LIBRARY)
        exported = {line.split()[-1] for line in listing.splitlines() if " FUNC " in line and " UND " not in line}
        return building.native_symbols(classes) - exported

    def test_the_arm64_library_exports_every_native_method(self) -> None:
        self.assertEqual(self.unexported(CLASSES), set())

    def test_a_misspelt_native_method_is_caught(self) -> None:
        self.with_slip("wakeGame", "wakeUp")
        self.assertEqual(self.unexported(self.classes), {"Java_games_stackwell_stackwell_MainActivity_wakeUp"})

    def test_a_method_that_miniquad_has_is_caught(self) -> None:
        compiled = self.with_slip("//% MAIN_ACTIVITY_BODY\n", "//% MAIN_ACTIVITY_BODY\nprotected void onStop() {}\n")
        self.assertIn("onStop() is already defined", compiled.stderr)

    def test_a_wrong_import_is_caught(self) -> None:
        compiled = self.with_slip("android.net.Uri", "android.content.Uri")
        self.assertIn("cannot find symbol", compiled.stderr)


class Running(unittest.TestCase):
    display: str

    @classmethod
    def setUpClass(cls) -> None:
        building.build_libraries()
        output_of("javac", "-cp", CLASS_PATH, "-d", CLASSES, HERE / "Phone.java", HERE / "Journeys.java")
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "400x700x24"]
        server = cls.enterClassContext(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        cls.addClassCleanup(server.terminate)
        assert server.stdout
        cls.display = f":{server.stdout.readline().strip()}"

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "files").mkdir()
        (self.folder / "cache").mkdir()

    def travel(self, journey: str, library: str = "probe") -> None:
        options = ["-Xcheck:jni", "--add-opens=java.base/java.io=ALL-UNNAMED", f"-Djava.library.path={WORK / library}"]
        command = ["java", *options, "-cp", CLASS_PATH, "android.app.Journeys", journey]
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "DISPLAY": self.display}
        ran = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True, timeout=300)
        self.assertEqual(ran.returncode, 0, ran.stdout + ran.stderr)

    def test_the_density_cutout_and_motion_setting_are_read(self) -> None:
        self.travel("asksTheActivity")

    def test_volume_buttons_go_to_the_system_and_keys_go_by_place(self) -> None:
        self.travel("keys")

    def test_touches_do_not_delay_later_input(self) -> None:
        self.travel("touchesDoNotDelayLaterInput")

    def test_leaving_is_seen_and_then_the_loop_sleeps(self) -> None:
        self.travel("leavingIsSeenAndThenTheLoopSleeps")

    def test_the_shade_takes_the_focus_and_the_bars_are_hidden_again(self) -> None:
        self.travel("theShadeTakesTheFocus")

    def test_the_screen_stays_on_and_quitting_keeps_the_process(self) -> None:
        self.travel("theScreenStaysOnAndQuittingKeepsTheProcess")

    def test_the_clipboard_does_not_block(self) -> None:
        self.travel("clipboard")

    def test_a_link_goes_to_the_share_sheet_or_else_the_clipboard(self) -> None:
        self.travel("shares")

    def test_imports(self) -> None:
        self.travel("imports")

    def test_exports(self) -> None:
        self.travel("exports")

    def test_an_export_outlives_the_process(self) -> None:
        self.travel("killedInThePicker")
        self.travel("exportAfterBeingKilled")

    def test_restarts_keep_the_loop_and_the_pickers_answer(self) -> None:
        self.travel("restartsKeepTheLoop")

    def test_restarts_lose_no_move(self) -> None:
        self.travel("restartsLoseNoMove", library="game")


if __name__ == "__main__":
    unittest.main()
