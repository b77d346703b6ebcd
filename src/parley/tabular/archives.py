"""Unpacks a zip archive, which is also what a workbook is."""

import io
import zipfile

from parley.engine.errors import ParleyError

MAX_MEMBERS = 500


def unzip(raw: bytes, subject: str, limit: int) -> dict[str, bytes]:
    """Never unpacks more than `limit` bytes, whatever sizes the archive claims."""
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > limit:
                raise ParleyError(
                    f"{subject} is too large: it may unpack to {limit // 2**20} MB, in {MAX_MEMBERS} parts."
                )
            if {member.compress_type for member in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise ParleyError(f"{subject} is packed in an unusual way. Make an ordinary zip.")
            return {member.filename: archive.open(member).read(member.file_size) for member in members}
    except ParleyError:
        raise
    except Exception:  # A broken archive can fail in many ways.
        raise ParleyError(
            f"{subject} is damaged, has a password, or is not an Excel workbook or a zip."
        ) from None
