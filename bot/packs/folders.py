"""Find packs on the disk, and read their files."""

from pathlib import Path

from bot.errors import RefereeError
from bot.packs.pack import PackFiles

HEADER_FILE = "pack.yaml"
_SUFFIXES = (".yaml", ".yml")


def files_of(path: Path) -> PackFiles:
    """The pack in this file or folder."""
    try:
        if not path.is_dir():
            return {path.name: path.read_bytes()}
        chapters = [file for file in _visible_in(path) if _is_yaml(file)]
        files = [path / HEADER_FILE, *(file for file in chapters if file.name != HEADER_FILE)]
        return {f"{path.name}/{file.name}": file.read_bytes() for file in files}
    except OSError as error:
        name = Path(error.filename or path).name
        raise RefereeError(f"Can't read {name}: {error.strerror}.") from None


def packs_in(folder: Path) -> list[PackFiles]:
    """Every pack in a folder: its YAML files, and its folders that have a pack.yaml."""
    if not folder.is_dir():
        raise RefereeError(f"There is no folder of packs at {folder}.")
    return [
        files_of(entry)
        for entry in _visible_in(folder)
        if (entry / HEADER_FILE).is_file() or _is_yaml(entry)
    ]


def _visible_in(folder: Path) -> list[Path]:
    """Editors and macOS leave hidden files beside the real ones."""
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        raise RefereeError(f"Can't read the folder {folder.name}: {error.strerror}.") from None


def _is_yaml(file: Path) -> bool:
    return file.suffix.lower() in _SUFFIXES
