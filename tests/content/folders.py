import base64
import csv
import io
import zipfile

import pytest

from parley.content.checking import read_files
from parley.content.exporting import export
from parley.content.faults import FaultyContent
from parley.content.files import File
from parley.engine.registry import find_game


class Folder(dict):
    """An export in memory, by file name."""

    def __init__(self, game, form="csv", options=None, name=None):
        super().__init__(export(find_game(game), form, options, name))

    def text(self, name):
        return self[name].decode("utf-8-sig")

    def table(self, name):
        return list(csv.reader(io.StringIO(self.text(name))))

    def replace(self, name, *olds_and_news):
        for old, new in zip(olds_and_news[::2], olds_and_news[1::2], strict=True):
            assert old in self.text(name)
            self[name] = self.text(name).replace(old, new, 1).encode()
        return self

    def add(self, name, *rows):
        self[name] += "\n".join([*rows, ""]).encode()
        return self

    def read(self):
        return read_files([File(*each) for each in self.items()])

    @property
    def options(self):
        return self.read().options

    @property
    def faults(self):
        with pytest.raises(FaultyContent) as caught:
            self.read()
        return [str(fault) for fault in caught.value.faults]

    def save(self, path):
        path.mkdir()
        for name, data in self.items():
            (path / name).write_bytes(data)
        return path


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


def upload(files):
    return {
        "files": [{"name": name, "data": base64.b64encode(data).decode()} for name, data in files.items()]
    }


def renamed_card():
    return Folder("pride").replace("deck.csv", "2,Barely Tolerable", "7,Quite Intolerable")


def new_industry():
    folder = Folder("corporation").replace("industries.csv", "grain,20", "grain,12")
    return folder.add("industries.csv", 'Timber,8,300,4,150,"camp, sawmill, factory"')


def small_valley():
    folder = Folder("rivendell").replace("options.csv", "cards_needed,4", "cards_needed,2")
    folder["map.txt"] = b"""
        Z Z_| . . r r r
        . .   . T r R r
        . .   . . . . .
        b B   . W . . .
        b b   . . . . X
        . .   . . . . .
    """
    folder["zones.csv"] = b"colour,name,accusation\nred,Kitchen,eating the last lembas\nblue,Pond,swimming"
    cells = "a6 g6 c1 d1 a3 b3 c3 d3 e3 f3 g3 c2 a2 b2 e1".split()  # noqa: SIM905
    pieces = [row[0] for row in folder.table("pieces.csv")[1:]]
    folder["pieces.csv"] = b"piece,start\n"
    return folder.add("pieces.csv", *map(",".join, zip(pieces, cells, strict=True)))
