import pytest

from parley import ParleyError
from parley.tabular.decoding import check_encoding, read_text

TEXT = "Name,ID\nInès Çelik,007\nRené D'Arcy,0312\n"


def read(raw, encoding=None):
    notes = []
    return read_text(raw, "The file", encoding, notes.append), notes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_read_without_a_note(encoding):
    assert read(TEXT.encode(encoding)) == (TEXT, [])


@pytest.mark.parametrize("text", ["", "Name\nAnn Lee\n", "MZ Khan\n", "BMW Smith\n"])
def test_ascii_is_read_without_a_note_even_if_it_begins_like_a_binary_file(text):
    assert read(text.encode()) == (text, [])


@pytest.mark.parametrize(
    ("encoding", "line_end", "title"), [("cp1252", "\r\n", "Windows-1252"), ("mac_roman", "\r", "Mac Roman")]
)
def test_a_code_page_is_read_with_a_note(encoding, line_end, title):
    note = f"The file is not Unicode, so it was read as {title}, which gives 'Inès'."
    assert read(TEXT.replace("\n", line_end).encode(encoding)) == (TEXT, [note])


def test_a_windows_file_with_mac_line_ends_has_a_note_and_reads_once_its_encoding_is_named():
    raw = TEXT.replace("\n", "\r").encode("cp1252")
    (note,) = read(raw)[1]
    assert "not Unicode" in note
    assert read(raw, "windows-1252") == (TEXT, [])


@pytest.mark.parametrize(("encoding", "saved_as"), [("cp1251", "cp1251"), ("utf-8", "utf-8-sig")])
def test_a_named_encoding_is_used(encoding, saved_as):
    assert read("Иван\n".encode(saved_as), encoding) == ("Иван\n", [])


@pytest.mark.parametrize(
    ("raw", "encoding", "words"),
    [
        ((TEXT * 5).encode() + "José\n".encode("cp1252"), None, "mixes Unicode with another encoding"),
        (TEXT.encode("cp1252"), "utf-8", "is not in the encoding 'utf-8'"),
        (b"\x89PNG\r\n\x1a\n", None, "is not text"),
        ("Inès Çelik\nRené Roy\nMary Ann Null\0\n".encode(), None, "is not text"),
    ],
    ids=["mixed", "misnamed", "picture", "a stray NUL"],
)
def test_bytes_that_cannot_be_read_are_refused_with_the_cause(raw, encoding, words):
    with pytest.raises(ParleyError, match=words):
        read(raw, encoding)


@pytest.mark.parametrize("name", ["klingon", "", "base64", "rot13", "undefined", "punycode", "a\0"])
def test_only_a_text_encoding_may_be_named(name):
    with pytest.raises(ParleyError, match="No encoding is named"):
        check_encoding(name)
