"""Make mail on disk, and read it back through the public functions."""

import io
import re
import tarfile
import zipfile

from mailglass.sources import fetch_many, messages_in, walk

ENVELOPE = b"From ann@example.org Tue Mar  5 09:30:00 2024\n"
THUNDERBIRD = b"From - Tue Mar 05 09:30:00 2024\n"
TAKEOUT = b"From 1792650000000000001@xxx Tue Mar 05 01:30:00 +0000 2024\n"


def mail(subject, body="Hello.\n", headers=""):
    return f"{headers}From: ann@example.org\nSubject: {subject}\n\n{body}".encode()


def mbox(*messages, envelope=ENVELOPE):
    """In the mboxrd dialect."""
    return b"".join(envelope + re.sub(rb"(?m)^(>*From )", rb">\1", m) + b"\n" for m in messages)


def write(root, files):
    for name, data in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return root


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


def tarred(files, **options):
    """A file's value is its bytes, or else its type and what it links to."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", **options) as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(data, bytes):
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
            else:
                member.type, member.linkname = data
                archive.addfile(member)
    return buffer.getvalue()


def found_in(root):
    """Everything below a root that can be walked cleanly. Each message must fetch back the same."""
    reports = []
    files = walk(str(root), lambda *report: reports.append(report))
    found = [message for file in files for message in messages_in(file)]
    assert reports == []
    readable = [message for message in found if not message.problem][::-1]
    again = fetch_many(message.place for message in readable)
    assert [(m.raw, m.problem) for m in again] == [(m.raw, None) for m in readable]
    return found


def found_in_file(directory, name, data):
    return found_in(write(directory, {name: data}) / name)


def subject_of(found):
    assert found.problem is None
    return re.search(rb"(?m)^Subject: ([^\r\n]*)", found.raw)[1].decode()


def folders_by_subject(root):
    return {subject_of(found): " + ".join(found.folders) for found in found_in(root)}


def problems(found):
    return [str(message.problem) for message in found if message.problem]


def with_damage(data, changes):
    damaged = bytearray(data)
    for position, value in changes:
        damaged[position % len(data)] = value
    return bytes(damaged)
