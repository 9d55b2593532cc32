"""Builds the activity against our stubs, and the Android side of the game for this machine."""

import json
import re
import shutil
import subprocess
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[2]
WORK = PROJECT / "target/android-jvm"
PACKAGE = tomllib.loads((PROJECT / "Cargo.toml").read_text())["package"]["metadata"]["android"]["package_name"]
INJECTED = PROJECT / tomllib.loads((PROJECT / "quad.toml").read_text())["main_activity_inject"]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=PROJECT, check=True, stdout=subprocess.PIPE, text=True).stdout


def crate_folder(name: str) -> Path:
    only_android = "--filter-platform=aarch64-linux-android"
    metadata = output_of("cargo", "metadata", "--locked", "--format-version=1", only_android)
    [package] = [package for package in json.loads(metadata)["packages"] if package["name"] == name]
    return Path(package["manifest_path"]).parent


MINIQUAD = crate_folder("miniquad")


def write_if_changed(path: Path, contents: bytes) -> None:
    """Cargo rebuilds whatever has been written to."""
    if not path.exists() or path.read_bytes() != contents:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents)


def splice(injected: str) -> str:
    """miniquad's activity as cargo-quad-apk's preprocessor.rs makes it. tests/android.rs checks the markers."""
    activity = (MINIQUAD / "java/MainActivity.java").read_text()
    activity = activity.replace("TARGET_PACKAGE_NAME", PACKAGE).replace("LIBRARY_NAME", PACKAGE.split(".")[-1])
    for marker, lines in re.findall(r"^(//% \w+)\n(.*?)^//% END$", injected, re.MULTILINE | re.DOTALL):
        assert marker in activity, f"miniquad's activity has no {marker}"
        activity = activity.replace(marker, lines)
    return activity


def compile_stubs(classes: Path) -> None:
    folder = WORK / "stubs"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    _, *stubs = re.split(r"^(?=package )", (HERE / "stubs.txt").read_text(), flags=re.MULTILINE)
    for stub in stubs:
        name = re.findall(r"public (?:class|interface) (\w+)", stub)[0]
        (folder / f"{name}.java").write_text(stub)
    output_of("javac", "-d", classes, *folder.iterdir())


def compile_activity(injected: str, stubs: Path, classes: Path) -> subprocess.CompletedProcess[str]:
    source = WORK / "MainActivity.java"
    source.write_text(splice(injected))
    sources = [source, MINIQUAD / "java/QuadNative.java"]
    command: list[str | Path] = ["javac", "--release", "8", "-cp", stubs, "-d", classes, *sources]
    return subprocess.run(command, capture_output=True, text=True)


def native_symbols(classes: Path) -> set[str]:
    """The names under which Java looks for the native methods."""
    symbols = set()
    for name in (f"{PACKAGE}.MainActivity", "quad_native.QuadNative"):
        prefix = "Java_" + name.replace("_", "_1").replace(".", "_")
        for method in re.findall(r" native .*?(\w+)\(", output_of("javap", "-p", "-cp", classes, name)):
            symbols.add(f"{prefix}_{method}")
    return symbols


def as_android(source: bytes) -> bytes:
    """What is meant for Android is built on Linux, and what is meant for Linux is left out."""
    source = source.replace(b'target_os = "linux"', b'target_os = "none"')
    return source.replace(b'target_os = "android"', b'target_os = "linux"')


def copy_as_android(crate: Path, copy: Path, parts: list[str]) -> None:
    for part in parts:
        for path in crate.glob(part):
            if path.is_file():
                write_if_changed(copy / path.relative_to(crate), as_android(path.read_bytes()))


def manifest_of_copy() -> bytes:
    """The project's manifest, with manifest_targets.toml in place of its dev-dependencies and examples."""
    manifest = (PROJECT / "Cargo.toml").read_text()
    manifest = manifest.replace("[workspace]\n", '[workspace]\nexclude = ["macroquad", "miniquad"]\n')
    package_and_dependencies = manifest[: manifest.index("[dev-dependencies]")]
    profiles = manifest[manifest.index("[profile.dev]") : manifest.index("[profile.release]")]
    targets = (HERE / "manifest_targets.toml").read_text()
    return as_android(package_and_dependencies.encode()) + (targets + profiles).encode()


def build_libraries() -> None:
    """Leaves the game in WORK/game and the probe in WORK/probe, each under the name that the activity loads."""
    copy = WORK / "crate"
    for crate in (MINIQUAD, crate_folder("macroquad")):
        name, _ = crate.name.split("-")
        copy_as_android(crate, copy / name, ["src/**/*", "Cargo.toml", "build.rs", "README.md"])
    built_in = ["assets/*.json*", "assets/font/*", "assets/languages/*", "assets/music/*", "scripts/build.rs"]
    copy_as_android(PROJECT, copy, ["src/**/*", *built_in, "Cargo.lock", "README.md"])
    write_if_changed(copy / "Cargo.toml", manifest_of_copy())

    entry_point = (MINIQUAD / "src/native/android/mod_inject.rs").read_text()
    glue = f"mod glue {{\n{entry_point}\n}}\nmod native_window {{\n{(HERE / 'native_window.rs').read_text()}\n}}\n"
    mains = {"game": PROJECT / "src/main.rs", "probe": HERE / "probe.rs"}
    for name, main in mains.items():
        write_if_changed(copy / f"{name}.rs", (main.read_text() + glue).encode())

    # The copy's crates have the same names and hashes as the real ones, and would overwrite them in a shared folder.
    target = WORK / "target"
    command: list[str | Path] = ["cargo", "build", "--package=stackwell", "--examples", "--message-format=short"]
    command += ["--target-dir", target, "--config", "profile.dev.package.stackwell-engine.opt-level=0"]
    # The copies of miniquad and macroquad give pages of warnings.
    built = subprocess.run(command, cwd=copy, capture_output=True, text=True)
    assert built.returncode == 0, built.stderr
    for name in mains:
        (WORK / name).mkdir(exist_ok=True)
        shutil.copy(target / f"debug/examples/libandroid_{name}.so", WORK / name / "libstackwell.so")
