"""The first answer to each request, so that one that is sent again is not carried out again."""

from matchwar.core.state.rows import Change
from matchwar.ledger.checksums import crc, leniently
from matchwar.ledger.file import CampaignFile


def first_answer(file: CampaignFile, id: str) -> str | None:
    query = "SELECT tick, answer, checksum FROM requests WHERE id = ?"
    found = file.connection.execute(query, [id]).fetchone()
    if found is None:
        return None
    tick, answer, checksum = found
    if checksum != crc((id, tick, answer)):
        raise file.damaged()
    return str(answer)


def keep_answer(file: CampaignFile, id: str, tick: int, answer: str) -> None:
    """Store the answer, unless the request has one."""
    row = id, tick, answer
    file.connection.execute("INSERT OR IGNORE INTO requests VALUES (?, ?, ?, ?)", (*row, crc(row)))


def repairs(file: CampaignFile) -> list[Change]:
    """List the changes that drop the damaged answers, which nothing can rebuild."""
    with leniently(file.connection):
        rows = file.connection.execute("SELECT id, tick, answer, checksum FROM requests")
        return [Change("requests", row[0], None, None) for row in rows if row[3] != crc(row[:3])]
