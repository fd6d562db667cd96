"""`encoding=`, for the files whose own can't be told."""

import joute
import pytest
from joute import fighters, metabaron, warriors

WARRIORS = "nom;ptsVie;force;adresse;nbCoups;armure\nZoé;100;6;75;3;30\n"


@pytest.mark.parametrize("encoding", ["mac_roman", "utf-16-le", "cp1252"])
def test_a_file_is_read_in_the_named_encoding(tmp_path, encoding):
    path = tmp_path / "warriors.txt"
    path.write_bytes(WARRIORS.encode(encoding))
    assert list(warriors.Roster.load(path, encoding=encoding)) == list(
        warriors.Roster.parse(WARRIORS)
    )


@pytest.mark.parametrize(
    "read",
    [
        fighters.Inventory.load,
        fighters.Roster.load,
        fighters.Rules.load,
        metabaron.Catalogue.load,
        metabaron.Compendium.load,
        metabaron.Sheet.load,
        metabaron.check,
        metabaron.import_stat_blocks,
        warriors.Roster.load,
    ],
)
def test_every_reader_obeys_it(tmp_path, read):
    path = tmp_path / "file.txt"
    path.write_bytes("Zoé".encode("cp1252"))
    with pytest.raises(joute.InputError, match="UTF-8"):
        read(path, encoding="utf-8")
    with pytest.raises(ValueError, match="klingon"):
        read(path, encoding="klingon")
