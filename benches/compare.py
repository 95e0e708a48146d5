#!/usr/bin/env python3
"""Prints the CPU, memory and coverage of two builds of Roundel side by side.

It needs the packages in requirements.txt. docs/layout.md has the method.
"""

import argparse
import math
import statistics
import subprocess
import tempfile
import unicodedata
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageOps
from scipy.ndimage import binary_fill_holes

CARD_AREA = math.pi * 37.5**2
PIXELS_A_MM = 8
# So many photos differ in their pixels. The others are copies with other bytes at the end.
DISTINCT_PHOTOS = 70


@dataclass
class Deck:
    name: str
    folder: Path
    flags: list[str]
    has_coverage: bool = True


def build(binary: Path, folder: Path, flags: list[str], out: Path) -> tuple[float, float]:
    """The seconds of CPU and the MiB that one build takes."""
    report = out.with_suffix(".time")
    # A child of this process would count Python's memory as its own.
    timer = ["/usr/bin/time", "-f", "%U %S %M", "-o", str(report)]
    command = [*timer, str(binary), "build", str(folder), "-o", str(out), *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise SystemExit(f"{binary} cannot build {folder}:\n{done.stderr}")
    user, system, kib = map(float, report.read_text().split())
    return user + system, kib / 1024


def silhouettes_of(folder: Path) -> Path:
    """A folder of the same shapes, dark and with their holes filled."""
    dark = folder.with_name(f"{folder.name}-dark")
    if not dark.exists():
        dark.mkdir()
        for number, file in enumerate(sorted(folder.glob("*.png"))):
            solid = binary_fill_holes(np.array(Image.open(file).convert("RGBA"))[:, :, 3] > 127)
            shape = Image.new("RGBA", solid.shape[::-1], (0, number * 47 % 256, number * 91 % 256))
            shape.putalpha(Image.fromarray(solid))
            shape.save(dark / file.name)
    return dark


def coverages(out: Path) -> list[float]:
    """For each front in cards.pdf, the percentage of the card that has no red light."""
    pages = list(pypdfium2.PdfDocument(out / "cards.pdf"))[:-1]
    found: list[float] = []
    for page in pages:
        red = page.render(scale=PIXELS_A_MM * 25.4 / 72, rev_byteorder=True).to_numpy()[:, :, 0]
        found.append(100 * int(np.count_nonzero(red < 128)) / PIXELS_A_MM**2 / CARD_AREA)
    return found


def linked(files: list[Path], folder: Path) -> Path:
    folder.mkdir()
    for file in files:
        (folder / file.name).symlink_to(file.resolve())
    return folder


def emoji_as_png(binary: Path, work: Path) -> list[Path]:
    codes = [*range(0x1F32D, 0x1F3FB), *range(0x1F400, 0x1F53E), *range(0x1F950, 0x1F9B0)]
    codes += range(0x1F680, 0x1F6C6)
    emoji = [chr(code) for code in codes if unicodedata.east_asian_width(chr(code)) == "W"]
    (work / "emoji.txt").write_text("\n".join(emoji), encoding="utf-8")
    command = [str(binary), "cutout", str(work / "emoji.txt"), "--out", str(work / "emoji")]
    subprocess.run(command, capture_output=True, check=True)
    files = [file for file in sorted((work / "emoji").glob("*.png")) if "sheet" not in file.name]
    for file in files:
        ImageOps.contain(Image.open(file), (512, 512)).save(file, compress_level=1)
    return files


def large_photos(photos: Path, folder: Path) -> list[Path]:
    """553 JPEGs of 12 megapixels, with grain, so that each has a camera's 2 to 3 MB."""
    folder.mkdir()
    originals = sorted(photos.glob("*.jpg"))
    grain = np.random.default_rng(1).integers(-7, 8, (3024, 4032, 1), dtype=np.int16)
    files = [folder / f"photo-{number:03}.jpg" for number in range(553)]
    for number, file in enumerate(files[:DISTINCT_PHOTOS]):
        border = 12 * (number // len(originals))
        photo = ImageOps.crop(Image.open(originals[number % len(originals)]).convert("RGB"), border)
        pixels = np.array(ImageOps.fit(photo, (4032, 3024))) + grain
        Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file, quality=90)
    for number, file in enumerate(files[DISTINCT_PHOTOS:]):
        file.write_bytes(files[number % DISTINCT_PHOTOS].read_bytes() + file.name.encode())
    return files


def make_decks(binary: Path, pictures: Path, photos: Path, work: Path) -> list[Deck]:
    """The inputs are made in `work`, unless they are there."""
    if not (work / "photos-57").exists():
        own = sorted(pictures.glob("*.png"))
        emoji = emoji_as_png(binary, work)
        large = large_photos(photos, work / "photos-553")
        parts = {"own": own, "own-13": own[:13], "emoji-133": emoji[:133], "emoji-553": emoji[:553]}
        for name, files in [*parts.items(), ("photos-57", large[:57])]:
            linked(files, work / name)
    return [
        Deck("57 cards of 8", work / "own", []),
        Deck("The same, at `best`", work / "own", ["--set", "layout.effort=best"]),
        Deck("13 cards of 4", work / "own-13", []),
        Deck("133 cards of 12", work / "emoji-133", ["-k", "12"]),
        Deck(
            "553 of 24, `draft`", work / "emoji-553", ["-k", "24", "--set", "layout.effort=draft"]
        ),
        Deck("57 photos", work / "photos-57", [], has_coverage=False),
        Deck("553 photos, 57 cards", work / "photos-553", [], has_coverage=False),
    ]


def row(deck: Deck, binaries: list[Path], seeds: int, work: Path) -> list[str]:
    costs: list[list[tuple[float, float]]] = [[], []]
    cards: list[list[float]] = [[], []]
    for seed in range(1, seeds + 1):
        flags = [*deck.flags, "--seed", str(seed)]
        for side, binary in enumerate(binaries):
            with tempfile.TemporaryDirectory(dir=work) as scratch:
                costs[side].append(build(binary, deck.folder, flags, Path(scratch, "real")))
                if deck.has_coverage:
                    build(binary, silhouettes_of(deck.folder), flags, Path(scratch, "dark"))
                    cards[side] += coverages(Path(scratch, "dark"))
    cpu = [statistics.median(seconds for seconds, _ in side) for side in costs]
    return [
        deck.name,
        f"{cpu[0]:.2f} → {cpu[1]:.2f} s ({cpu[1] / cpu[0]:.2f}×)",
        " → ".join(f"{max(memory for _, memory in side):.0f}" for side in costs) + " MiB",
        " → ".join(f"{statistics.mean(side):.1f}%" for side in cards if side),
        " → ".join(f"{min(side):.1f}%" for side in cards if side),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="one binary")
    parser.add_argument("new", type=Path, help="the other, which must have `roundel cutout`")
    parser.add_argument("pictures", type=Path, help="a folder of 57 transparent PNGs")
    parser.add_argument("photos", type=Path, help="a folder of some JPEG photos")
    parser.add_argument("--work", type=Path, default=Path("target/compare"), help="takes 2 GB")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--only", default="", help="the decks whose names start so")
    given = parser.parse_args()
    given.work.mkdir(parents=True, exist_ok=True)
    decks = make_decks(given.new, given.pictures, given.photos, given.work)
    print("| Deck | CPU | Memory | Mean coverage | Worst card |\n|---|---|---|---|---|")
    for deck in decks:
        if deck.name.startswith(given.only):
            cells = row(deck, [given.old, given.new], given.seeds, given.work)
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
